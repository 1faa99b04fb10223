/* Opens and closes a site, recovers it after a fault, checks slugs, and lists the public games. */
#include <sodium.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "site/play/site_internal.h"
#include "store/admin/maintenance_queries.h"
#include "store/site/accounts.h"

#define SLUG_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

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

struct open_call {
    struct site *site;
    const char *folder;
    bool create;
};

static void connect_store(void *context)
{
    const struct open_call *call = context;
    struct site *site = call->site;

    site->store = store_open(&site->arena, call->folder);
    site->games = games_open(&site->arena, site->store);
    store_connect(site->store, call->create);
}

struct site *site_open(const char *folder, bool create)
{
    struct site *site = sodium_init() < 0 ? NULL : calloc(1, sizeof *site);
    struct fault fault;

    if (!site)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    if (fault_catch(connect_store, &(struct open_call){site, folder, create}, &fault))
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

void site_check_health(struct site *site)
{
    store_check_health(site->store);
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

static struct listing listing_of(struct release release)
{
    return (struct listing){release.slug,     release.title,  release.author ? release.author : "",
                            release.headline, release.blurb,  release.ifid,
                            release.cover,    release.accent, release.hash,
                            release.number};
}

struct listings site_games(struct site *site, struct arena *arena, const char *first, int most)
{
    struct releases releases = store_shelf(site->store, arena, first, most);
    struct listings listings = {0};

    EACH (release, &releases)
        PUSH(arena, &listings, listing_of(*release));
    return listings;
}

struct strings site_slugs(struct site *site, struct arena *arena, const char *first, int most)
{
    return store_shelf_slugs(site->store, arena, first, most);
}

struct listing site_game(struct site *site, struct arena *arena, const char *slug)
{
    return listing_of(site_current_release(site, arena, slug, NULL));
}

struct listing site_tester_game(struct site *site, struct arena *arena, const char *link)
{
    return listing_of(site_current_release(site, arena, NULL, link));
}

const unsigned char *site_secret(struct site *site)
{
    return store_secret(site->store);
}

void site_set_client(struct site *site, const char *client)
{
    snprintf(site->client, sizeof site->client, "%s", client);
}

int site_retry_after(const struct site *site)
{
    return site->retry_after;
}

const char *site_count_key(struct site *site, struct arena *arena, const char *what,
                           const char *who)
{
    enum { KEY_BYTES = 16 };
    const char *message = text_format(arena, "throttle:%s:%s", what, who);
    unsigned char signature[crypto_auth_BYTES];

    crypto_auth(signature, (const unsigned char *)message, strlen(message), site_secret(site));
    return text_hex(arena, signature, KEY_BYTES);
}

int64_t site_count_use(struct site *site, const char *key, int more, int seconds)
{
    return store_count_use(site->store, key, more, seconds);
}
