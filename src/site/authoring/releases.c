#include "site/authoring/releases.h"

#include <sodium.h>

#include "site/play/site_internal.h"

enum { LINK_BYTES = 16, LINK_TEXT_SIZE = 2 * LINK_BYTES + 1 };

/* One call on the press: what it was given, and what it gives back. */
struct job {
    const char *hash;
    enum audience audience;
    bool new_link;

    const struct desk *desk;
    struct store *store;
    struct arena *arena;
    struct stored_draft draft;
    struct stored_game game;
    struct release release;
    struct releases releases;
};

static struct job run(const struct desk *desk, void (*work)(void *context), struct job job)
{
    job.desk = desk;
    job.store = desk->site->store;
    job.arena = desk->arena;
    site_guard(desk->site, work, &job);
    return job;
}

static void list(void *context)
{
    struct job *it = context;

    it->releases = store_releases_of(it->store, it->arena, it->desk->slug);
}

struct releases press_releases(const struct desk *desk)
{
    return run(desk, list, (struct job){0}).releases;
}

/* The game is found again under the lock, because another tab may have deleted it. */
static void begin_change(struct job *it)
{
    const struct desk *desk = it->desk;

    store_begin_write(it->store);
    if (!desk->story && (!store_draft(it->store, it->arena, desk->slug, &it->draft) ||
                         it->draft.owner != desk->owner))
        fault_raise(FAULT_NOT_FOUND, "you have no such game");
    it->game = store_game(it->store, it->arena, desk->slug);
    list(it);
}

static const char *fresh_link(struct arena *arena)
{
    unsigned char bytes[LINK_BYTES];

    randombytes_buf(bytes, sizeof bytes);
    return sodium_bin2hex(NEW_ARRAY(arena, char, LINK_TEXT_SIZE), LINK_TEXT_SIZE, bytes,
                          sizeof bytes);
}

/* Going back to a release that is there already is always allowed. */
static void check_new_release(const struct job *it)
{
    const struct desk *desk = it->desk;

    EACH (earlier, &it->releases)
        if (earlier->id == it->release.id)
            return;
    if (it->releases.count >= PRESS_MOST_RELEASES)
        fault_raise(FAULT_TOO_LARGE, "a game may have up to %d releases", PRESS_MOST_RELEASES);
    if (store_release_bytes(it->store, desk->owner) > PRESS_MOST_BYTES)
        fault_raise(FAULT_TOO_LARGE,
                    "an author's releases may take up to %d MB in all. Deleting a game frees "
                    "what its releases take",
                    PRESS_MOST_BYTES >> 20);
}

/* Someone else's game that has this one's IFID, or null. Whoever has been public with an IFID keeps
 * it, whatever the host has published since. */
static const char *rival_for_ifid(const struct job *it)
{
    EACH (earlier, &it->releases)
        if (!earlier->link && text_equal(earlier->ifid, it->game.ifid))
            return NULL;
    return store_ifid_holder(it->store, it->arena, it->game.ifid, it->desk->owner);
}

static void check_ifid(const struct job *it)
{
    const char *rival = rival_for_ifid(it);

    if (rival)
        fault_raise(FAULT_INPUT,
                    "the IFID %s belongs to someone else's game, /games/%s. Take the \"ifid\" line "
                    "out of your story, and it will be given one of its own",
                    it->game.ifid, rival);
}

static void release(void *context)
{
    struct job *it = context;
    const struct desk *desk = it->desk;
    const char *link = NULL;

    begin_change(it);
    if (!shelf_has(desk->site->shelf, it->arena, it->hash))
        fault_raise(FAULT_INPUT, "that build is no longer there: the draft may have changed just "
                                 "now. Look it over, and release it again");
    if (it->audience == AUDIENCE_TESTERS)
        link = it->game.link && !it->new_link ? it->game.link : fresh_link(it->arena);
    else if (!desk->story && rival_for_ifid(it))
        it->game.ifid = NULL; /* it came with a release to testers, and must not be inherited */
    it->release = site_give(desk->site, it->arena, &it->game, it->hash, link);
    if (!desk->story)
        check_new_release(it);
    if (!desk->story && !link)
        check_ifid(it);
    store_end_write(it->store);
}

struct release press_release(const struct desk *desk, const char *hash, enum audience audience,
                             bool new_link)
{
    return run(desk, release, (struct job){hash, audience, .new_link = new_link}).release;
}

static void withdraw(void *context)
{
    struct job *it = context;

    begin_change(it);
    if (it->audience == AUDIENCE_TESTERS) {
        it->game.trial = 0;
        it->game.link = NULL;
    } else {
        it->game.release = 0;
    }
    if (it->releases.count)
        store_put_game(it->store, &it->game);
    store_end_write(it->store);
}

void press_withdraw(const struct desk *desk, enum audience audience)
{
    run(desk, withdraw, (struct job){.audience = audience});
}

/* Files go only once nothing on record needs them. */
static void delete_game(void *context)
{
    struct job *it = context;

    if (it->desk->story)
        fault_raise(FAULT_INPUT, "this story is served from its own files, which stay yours");
    begin_change(it);
    if (it->game.standing == STANDING_TAKEN_DOWN)
        fault_raise(FAULT_GONE, "the site's host has taken this game down, and it cannot be "
                                "deleted until it is put back");
    store_remove_draft(it->store, it->desk->slug);
    if (it->releases.count)
        store_put_standing(it->store, &it->game, STANDING_DELETED);
    else
        store_remove_game(it->store, it->desk->slug);
    store_end_write(it->store);

    store_begin_write(it->store);
    shelf_discard(it->desk->site->shelf, it->arena, it->draft.hash);
    EACH (old, &it->releases)
        shelf_discard(it->desk->site->shelf, it->arena, old->hash);
    store_end_write(it->store);
    store_erase_deleted(it->store);
}

void press_delete(const struct desk *desk)
{
    run(desk, delete_game, (struct job){0});
}
