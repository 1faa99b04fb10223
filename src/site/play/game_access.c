#include "site/play/game_access.h"

#include "convert/ifid.h"
#include "site/play/site_internal.h"
#include "store/site/drafts.h"

/* One call: what it was given, and what it gives back. */
struct errand {
    struct site *site;
    struct arena *arena;
    const char *slug, *ifid, *hash;
    const struct package *package;
    bool on;

    struct stored_game game;
    struct game_image image;
};

static struct errand run(void (*work)(void *context), struct errand errand)
{
    site_guard(errand.site, work, &errand);
    return errand;
}

void site_check_status(enum release_status status)
{
    if (status == RELEASE_TAKEN_DOWN)
        fault_raise(FAULT_GONE, "this game has been taken down by the site's host. Its plays are "
                                "kept, and will go on if it is put back");
    if (status == RELEASE_DELETED)
        fault_raise(FAULT_GONE, "this game has been deleted by its author");
}

struct release site_current_release(struct site *site, struct arena *arena, const char *slug,
                                    const char *link)
{
    struct release release;

    if (link && !store_tester_release(site->store, arena, link, &release))
        fault_raise(FAULT_NOT_FOUND,
                    "there is no such game, or its author has withdrawn this link");
    if (!link && !store_current_release(site->store, arena, slug, &release))
        fault_raise(FAULT_NOT_FOUND, "there is no such game");
    site_check_status(release.status);
    return release;
}

struct release site_add_release(struct site *site, struct arena *arena, struct stored_game *game,
                                const char *hash, const char *link)
{
    size_t size = games_size(site->games, arena, hash);
    const struct game_info *facts = game_info(games_get(site->games, arena, hash));

    if (game->status == RELEASE_TAKEN_DOWN)
        fault_raise(FAULT_GONE, "the site's host has taken this game down, and it cannot be "
                                "released until it is put back");
    if (game->status == RELEASE_DELETED)
        *game = (struct stored_game){.slug = game->slug}; /* only the host can get this far */
    if (facts->ifid || !game->ifid)
        game->ifid = facts->ifid ? text_copy(arena, facts->ifid) : ifid_fresh(arena);

    struct release release = {
        .slug = game->slug,
        .hash = hash,
        .link = link,
        .size = (int64_t)size,
        .title = facts->title ? facts->title : game->slug,
        .author = facts->author,
        .headline = facts->headline,
        .blurb = facts->blurb,
        .ifid = game->ifid,
        .cover = facts->cover,
        .accent = facts->accent,
    };
    int64_t id = store_put_release(site->store, &release);

    *(link ? &game->tester_release : &game->release) = id;
    game->link = link ? link : game->link;
    store_put_game(site->store, game);
    return store_release(site->store, arena, id);
}

bool site_slug_has_author(struct site *site, struct arena *arena, const char *slug)
{
    struct stored_draft draft;

    return store_draft(site->store, arena, slug, &draft) && draft.owner;
}

void site_refuse_authors_slug(const char *slug)
{
    fault_raise(FAULT_INPUT,
                "the slug \"%s\" belongs to an author on this site, whose game this would replace. "
                "Use another slug, or another site",
                slug);
}

/* The file goes first, so that no release ever names one that is not there. A draft with the same
 * build may discard it meanwhile, though not during the write. */
static void publish(void *context)
{
    struct errand *it = context;
    struct site *site = it->site;
    const char *hash = games_add(site->games, it->arena, it->package);

    store_begin_write(site->store);
    if (site_slug_has_author(site, it->arena, it->slug)) {
        games_discard(site->games, it->arena, hash); /* unless it has repaired a release's file */
        store_end_write(site->store);
        site_refuse_authors_slug(it->slug);
    }
    if (!games_has(site->games, it->arena, hash))
        games_add(site->games, it->arena, it->package);
    it->game = store_game(site->store, it->arena, it->slug);
    site_add_release(site, it->arena, &it->game, hash, NULL);
    store_end_write(site->store);
}

void site_publish(struct site *site, struct arena *arena, const char *slug,
                  const struct package *package)
{
    site_check_slug(slug);
    run(publish, (struct errand){site, arena, .slug = slug, .package = package});
}

static void read_game(void *context)
{
    struct errand *it = context;

    it->game = store_game(it->site->store, it->arena, it->slug);
}

struct stored_game access_of(struct site *site, struct arena *arena, const char *slug)
{
    return run(read_game, (struct errand){site, arena, .slug = slug}).game;
}

static void begin_change(struct errand *it)
{
    store_begin_write(it->site->store);
    read_game(it);
    if (it->game.status == RELEASE_DELETED || !store_slug_is_taken(it->site->store, it->slug))
        fault_raise(FAULT_NOT_FOUND, "there is no game \"%s\"", it->slug);
}

static void take_down(void *context)
{
    struct errand *it = context;

    begin_change(it);
    store_put_status(it->site->store, &it->game, it->on ? RELEASE_TAKEN_DOWN : RELEASE_AVAILABLE);
    store_end_write(it->site->store);
}

void access_take_down(struct site *site, struct arena *arena, const char *slug, bool down)
{
    run(take_down, (struct errand){site, arena, .slug = slug, .on = down});
}

static void allow_download(void *context)
{
    struct errand *it = context;

    begin_change(it);
    it->game.downloadable = it->on;
    store_put_game(it->site->store, &it->game);
    store_end_write(it->site->store);
}

void access_allow_download(struct site *site, struct arena *arena, const char *slug, bool allow)
{
    run(allow_download, (struct errand){site, arena, .slug = slug, .on = allow});
}

static void find_holder(void *context)
{
    struct errand *it = context;

    it->slug = store_ifid_holder(it->site->store, it->arena, it->ifid, 0);
}

const char *access_ifid_holder(struct site *site, struct arena *arena, const char *ifid)
{
    return run(find_holder, (struct errand){site, arena, .ifid = ifid}).slug;
}

static void read_file(void *context)
{
    struct errand *it = context;

    it->image = games_image(it->site->games, it->arena, it->hash);
}

struct game_image access_game_file(struct site *site, struct arena *arena, const char *hash)
{
    return run(read_file, (struct errand){site, arena, .hash = hash}).image;
}
