#include "site/authoring/releases.h"

#include <sodium.h>

#include "site/play/site_internal.h"

enum { LINK_BYTES = 16 };

/* One call on the press: what it was given, and what it gives back. */
struct job {
    const char *hash;
    enum audience audience;
    bool new_link;

    const struct draft *draft;
    struct store *store;
    struct arena *arena;
    struct stored_draft row;
    struct stored_game game;
    struct release release;
    struct releases releases;
};

static struct job run(const struct draft *draft, void (*work)(void *context), struct job job)
{
    job.draft = draft;
    job.store = draft->site->store;
    job.arena = draft->arena;
    site_guard(draft->site, work, &job);
    return job;
}

static void list(void *context)
{
    struct job *it = context;

    it->releases = store_releases_of(it->store, it->arena, it->draft->slug);
}

struct releases releases_list(const struct draft *draft)
{
    return run(draft, list, (struct job){0}).releases;
}

/* The game is found again under the lock, because another tab may have deleted it. */
static void begin_change(struct job *it)
{
    const struct draft *draft = it->draft;

    store_begin_write(it->store);
    if (!draft->local_path && (!store_draft(it->store, it->arena, draft->slug, &it->row) ||
                               it->row.owner != draft->owner))
        fault_raise(FAULT_NOT_FOUND, "you have no such game");
    it->game = store_game(it->store, it->arena, draft->slug);
    list(it);
}

static const char *fresh_link(struct arena *arena)
{
    unsigned char bytes[LINK_BYTES];

    randombytes_buf(bytes, sizeof bytes);
    return text_hex(arena, bytes, sizeof bytes);
}

/* Going back to a release that is there already is always allowed. */
static void check_new_release(const struct job *it)
{
    const struct draft *draft = it->draft;

    EACH (earlier, &it->releases)
        if (earlier->id == it->release.id)
            return;
    if (it->releases.count >= RELEASES_MOST)
        fault_raise(FAULT_TOO_LARGE, "a game may have up to %d releases", RELEASES_MOST);
    if (store_release_bytes(it->store, draft->owner) > RELEASES_MOST_BYTES)
        fault_raise(FAULT_TOO_LARGE,
                    "an author's releases may take up to %d MB in all. Deleting a game frees "
                    "what its releases take",
                    RELEASES_MOST_BYTES >> 20);
}

/* Someone else's game that has this one's IFID, or null. Whoever has been public with an IFID keeps
 * it, whatever the host has published since. */
static const char *rival_for_ifid(const struct job *it)
{
    EACH (earlier, &it->releases)
        if (!earlier->link && text_equal(earlier->ifid, it->game.ifid))
            return NULL;
    return store_ifid_holder(it->store, it->arena, it->game.ifid, it->draft->owner);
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
    const struct draft *draft = it->draft;
    const char *link = NULL;

    begin_change(it);
    if (!games_has(draft->site->games, it->arena, it->hash))
        fault_raise(FAULT_INPUT, "that build is no longer there: the draft may have changed just "
                                 "now. Look it over, and release it again");
    if (it->audience == AUDIENCE_TESTERS)
        link = it->game.link && !it->new_link ? it->game.link : fresh_link(it->arena);
    else if (!draft->local_path && rival_for_ifid(it))
        it->game.ifid = NULL; /* it came with a release to testers, and must not be inherited */
    it->release = site_add_release(draft->site, it->arena, &it->game, it->hash, link);
    if (!draft->local_path)
        check_new_release(it);
    if (!draft->local_path && !link)
        check_ifid(it);
    store_end_write(it->store);
}

struct release releases_add(const struct draft *draft, const char *hash, enum audience audience,
                            bool new_link)
{
    return run(draft, release, (struct job){hash, audience, .new_link = new_link}).release;
}

static void withdraw(void *context)
{
    struct job *it = context;

    begin_change(it);
    if (it->audience == AUDIENCE_TESTERS) {
        it->game.tester_release = 0;
        it->game.link = NULL;
    } else {
        it->game.release = 0;
    }
    if (it->releases.count)
        store_put_game(it->store, &it->game);
    store_end_write(it->store);
}

void releases_withdraw(const struct draft *draft, enum audience audience)
{
    run(draft, withdraw, (struct job){.audience = audience});
}

/* Files go only once nothing on record needs them. */
static void delete_game(void *context)
{
    struct job *it = context;

    if (it->draft->local_path)
        fault_raise(FAULT_INPUT, "this story is served from its own files, which stay yours");
    begin_change(it);
    if (it->game.status == RELEASE_TAKEN_DOWN)
        fault_raise(FAULT_GONE, "the site's host has taken this game down, and it cannot be "
                                "deleted until it is put back");
    store_remove_draft(it->store, it->draft->slug);
    if (it->releases.count)
        store_put_status(it->store, &it->game, RELEASE_DELETED);
    else
        store_remove_game(it->store, it->draft->slug);
    store_end_write(it->store);

    store_begin_write(it->store);
    games_discard(it->draft->site->games, it->arena, it->row.hash);
    EACH (old, &it->releases)
        games_discard(it->draft->site->games, it->arena, old->hash);
    store_end_write(it->store);
    store_erase_deleted(it->store);
}

void releases_delete_game(const struct draft *draft)
{
    run(draft, delete_game, (struct job){0});
}
