/* Opening a site, and the games that it offers. */
#include <sodium.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "site/play/site_internal.h"
#include "store/site/accounts.h"

#define SLUG_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

/* One call on a site: what it was given, and what it gives back. */
struct errand {
    struct site *site;
    struct arena *arena;
    const char *folder, *slug, *link;
    bool create;
    struct listings listings;
    const unsigned char *secret;
};

void site_recover(struct site *site, const struct fault *fault)
{
    if (!site)
        return;
    store_rollback(site->store);

    /* What was read from a bad file, or only half read, must not be kept. */
    if (fault->kind == FAULT_DAMAGED || fault->kind == FAULT_UNAVAILABLE)
        games_close(site->games);
}

bool site_catch(struct site *site, void (*work)(void *context), void *context, struct fault *fault)
{
    if (fault_catch(work, context, fault))
        return true;
    site_recover(site, fault);
    return false;
}

void site_guard(struct site *site, void (*work)(void *context), void *context)
{
    struct fault fault;

    if (!site_catch(site, work, context, &fault))
        fault_reraise(&fault);
}

static void open_parts(void *context)
{
    const struct errand *errand = context;
    struct site *site = errand->site;

    site->store = store_open(&site->arena, errand->folder);
    site->games = games_open(&site->arena, site->store);
    store_connect(site->store, errand->create);
}

struct site *site_open(const char *folder, bool create)
{
    struct site *site = sodium_init() < 0 ? NULL : calloc(1, sizeof *site);
    struct errand errand = {.site = site, .folder = folder, .create = create};
    struct fault fault;

    if (!site)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    if (fault_catch(open_parts, &errand, &fault))
        return site;
    site_close(site);
    fault_reraise(&fault);
}

struct site *site_open_scratch(void)
{
    return site_open(NULL, true);
}

void site_close(struct site *site)
{
    if (!site)
        return;
    if (site->store)
        store_close(site->store);
    if (site->games)
        games_close(site->games);
    arena_free(&site->arena);
    free(site);
}

bool site_is_stale(struct site *site)
{
    return store_is_stale(site->store);
}

void site_defer_syncs(struct site *site)
{
    store_defer_syncs(site->store);
}

void site_sync(struct site *site)
{
    store_sync(site->store);
}

bool site_is_slug(const char *text)
{
    size_t length = strspn(text, SLUG_LETTERS);

    return length && length <= LIMIT_ID_BYTES && !text[length] && !strchr("_-", *text);
}

void site_check_slug(const char *text)
{
    if (!site_is_slug(text))
        fault_raise(FAULT_INPUT,
                    "a game's address, or slug, is up to %d small letters, digits, - and _, and "
                    "begins with a letter or a digit",
                    LIMIT_ID_BYTES);
}

const char *site_slug_from(struct arena *arena, const char *name)
{
    char *folded = utf8_fold(arena, name);

    for (char *at = folded; *at; at++)
        if (!strchr(SLUG_LETTERS, *at))
            *at = ' ';

    struct strings words = text_split(arena, folded + strspn(folded, " _-"), " ");
    return words.count ? text_format(arena, "%.*s", LIMIT_ID_BYTES, text_join(arena, &words, "-"))
                       : "game";
}

static void add_listing(struct errand *errand, const struct release *release)
{
    PUSH(errand->arena, &errand->listings,
         (struct listing){release->slug, release->title, release->author ? release->author : "",
                          release->headline, release->blurb, release->ifid, release->cover,
                          release->accent, release->hash, release->number});
}

static void list_all(void *context)
{
    struct errand *errand = context;
    struct releases releases = store_current_releases(errand->site->store, errand->arena);

    EACH (release, &releases)
        add_listing(errand, release);
}

struct listings site_games(struct site *site, struct arena *arena)
{
    struct errand errand = {.site = site, .arena = arena};

    site_guard(site, list_all, &errand);
    return errand.listings;
}

static void list_one(void *context)
{
    struct errand *errand = context;
    struct release release =
        site_current_release(errand->site, errand->arena, errand->slug, errand->link);

    add_listing(errand, &release);
}

struct listing site_game(struct site *site, struct arena *arena, const char *slug)
{
    struct errand errand = {.site = site, .arena = arena, .slug = slug};

    site_guard(site, list_one, &errand);
    return errand.listings.items[0];
}

struct listing site_tester_game(struct site *site, struct arena *arena, const char *link)
{
    struct errand errand = {.site = site, .arena = arena, .link = link};

    site_guard(site, list_one, &errand);
    return errand.listings.items[0];
}

static void read_secret(void *context)
{
    struct errand *errand = context;

    errand->secret = store_secret(errand->site->store);
}

const unsigned char *site_secret(struct site *site)
{
    struct errand errand = {.site = site};

    site_guard(site, read_secret, &errand);
    return errand.secret;
}

struct counting {
    struct store *store;
    const char *key;
    int more, seconds;
    int64_t count;
};

static void count(void *context)
{
    struct counting *it = context;

    it->count = store_count_use(it->store, it->key, it->more, it->seconds);
}

int64_t site_count_use(struct site *site, const char *key, int more, int seconds)
{
    struct counting it = {site->store, key, more, seconds, 0};

    site_guard(site, count, &it);
    return it.count;
}
