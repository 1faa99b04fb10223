/* A fork has two turns, however long the play that it comes from: a copy of the opening, so that
 * RESTART has somewhere to go, and one whose patch leads from there to the chosen state. */
#include "site/play/share.h"

#include <inttypes.h>
#include <sodium.h>

#include "site/play/delta_ops.h"
#include "site/play/open_play.h"
#include "site/play/turn_record.h"
#include "store/site/analytics.h"

struct job {
    struct visit visit;
    int64_t turn;
    const char *proof;
    bool shared, withheld, can_fork;
    const char *answer; /* a pass or an id */
};

static void make_pass(void *context)
{
    struct job *job = context;

    visit_find_release(&job->visit);
    job->answer = visit_pass(&job->visit);
    store_end_read(job->visit.site->store);
}

const char *share_token(struct site *site, struct arena *arena, const char *play)
{
    struct job job = {.visit = {.site = site, .arena = arena, .id = play}};

    site_guard(site, make_pass, &job);
    return job.answer;
}

static void set_sharing(void *context)
{
    struct job *job = context;
    struct visit *visit = &job->visit;
    const char *salt =
        text_format(visit->arena, ":%08x%08x", randombytes_random(), randombytes_random());

    visit_find(visit);
    store_end_read(visit->site->store);
    store_put_share_salt(visit->site->store, visit->arena, visit->play.key,
                         job->shared ? salt : NULL);
}

void share_set(struct site *site, struct arena *arena, const char *play, bool shared)
{
    site_guard(
        site, set_sharing,
        &(struct job){.visit = {.site = site, .arena = arena, .id = play}, .shared = shared});
}

static void derive_id(void *context)
{
    struct job *job = context;

    job->answer = visit_next_id(&job->visit, job->proof);
}

const char *share_next_id(struct site *site, struct arena *arena, const char *play,
                          const char *proof)
{
    struct job job = {.visit = {.site = site, .arena = arena, .id = play}, .proof = proof};

    site_guard(site, derive_id, &job);
    return job.answer;
}

static void replace_id(void *context)
{
    struct job *job = context;
    struct visit *visit = &job->visit;

    derive_id(job);
    if (!visit_seek(visit)) {
        store_end_read(visit->site->store);
        visit->id = job->answer ? job->answer : "";
        visit_find(visit);
    }
    store_end_read(visit->site->store);
    visit_take_id(visit, job->answer);
}

const char *share_replace_id(struct site *site, struct arena *arena, const char *play,
                             const char *proof)
{
    struct job job = {.visit = {.site = site, .arena = arena, .id = play}, .proof = proof};

    site_guard(site, replace_id, &job);
    return job.answer;
}

/* The release that a fork would have. A fork is a new play, so the shared play's audience must
 * still be given the game: the public, or the testers of the same link. A testers' build that has
 * since been made public is forked as the public's. */
static bool release_for_fork(const struct visit *shared, struct release *release)
{
    struct store *store = shared->site->store;
    struct release own = store_release(store, shared->arena, shared->play.release);
    struct stored_game game = store_game(store, shared->arena, own.slug);

    *release = own;
    if (own.link ? text_equal(own.link, game.link) : game.release != 0)
        return true;
    return store_current_release(store, shared->arena, own.slug, release) &&
           text_equal(release->hash, own.hash);
}

static void check_can_fork(void *context)
{
    struct job *job = context;

    visit_find(&job->visit);
    job->can_fork = release_for_fork(&job->visit, &(struct release){0});
    store_end_read(job->visit.site->store);
}

bool share_can_fork(struct site *site, struct arena *arena, const char *pass)
{
    struct job job = {.visit = {.site = site, .arena = arena, .pass = pass}};

    site_guard(site, check_can_fork, &job);
    return job.can_fork;
}

static struct commit copy_opening(const struct visit *shared)
{
    struct store *store = shared->site->store;
    struct turn_edge link = store_edge(store, shared->arena, shared->play.first);

    return (struct commit){.link = link,
                           .turn = store_turn(store, shared->arena, shared->play.first),
                           .deltas = link.patch};
}

/* The turn that follows the opening, and says where the player now is. */
static struct commit take_up(struct visit *shared, int64_t target, const struct changes *opening)
{
    struct store *store = shared->site->store;
    struct arena *arena = shared->arena;
    struct changes latest = store_all_deltas(store, arena, shared->play.key);
    struct play_history history = visit_history(shared);
    struct changes route = play_history_route(&history, shared->play.last, target);
    struct changes state = deltas_apply(arena, &latest, &route);
    struct changes patch = deltas_diff(arena, opening, &state);
    struct world *world =
        world_open(arena, shared->game, deltas_overlay(arena, shared->deltas, &route));
    struct turn turn = {.outcome = OUTCOME_META, .echo = "take up a shared play"};
    struct view view;

    turn_announce(arena, world, NULL, RESULT_FORKED,
                  text_format(arena, "%" PRId64, store_position(store, target).step), NULL, &turn);
    view_read(arena, world, &view);
    return (struct commit){
        .link.patch = patch,
        .turn = record_write(arena, turn.echo, &turn, &view, world_loaded(world)),
        .deltas = patch,
    };
}

static void fork_play(void *context)
{
    struct job *job = context;
    struct visit *shared = &job->visit;
    struct store *store = shared->site->store;
    struct visit own = {.site = shared->site, .arena = shared->arena};
    struct commit commits[2];
    int count = 0;

    visit_open(shared);
    visit_check_turn(shared, job->turn);
    if (!release_for_fork(shared, &own.release))
        fault_raise(FAULT_GONE, "the author has withdrawn this release of the game, so no new play "
                                "of it can be started");
    commits[count++] = copy_opening(shared);
    if (job->turn != shared->play.first)
        commits[count++] = take_up(shared, job->turn, &commits->deltas);
    job->withheld |= store_is_withheld(store, shared->play.key);
    store_end_read(store);

    do {
        visit_new_of_release(&own);
        own.play.guest = true;
    } while (!store_add_play(store, own.arena, &own.play, commits, count, job->withheld));
    job->answer = own.id;
}

void share_fork(struct site *site, struct arena *arena, const char *pass, int64_t turn,
                bool withheld, struct turn_result *result)
{
    struct job job = {
        .visit = {.site = site, .arena = arena, .pass = pass}, .turn = turn, .withheld = withheld};

    site_guard(site, fork_play, &job);
    play_latest(site, arena, job.answer, result);
}
