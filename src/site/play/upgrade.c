/* The new play begins with the new release's own opening, so that RESTART has somewhere to go. Each
 * save is then a child of that, and so is the turn at which the player arrives. */
#include "site/play/upgrade.h"

#include "engine/world/upgrade_state.h"
#include "site/play/delta_ops.h"
#include "site/play/open_play.h"
#include "site/play/turn_record.h"
#include "store/site/analytics.h"

/* A state of the old play, and the turn of the new one that holds it. */
struct passage {
    struct job *job;
    struct changes old_rows, new_rows;
    struct save save; /* with no key for the play's latest state */
    struct commit commit;
};

struct job {
    struct arena *arena;
    struct store *store;
    struct visit old, own;
    struct commit opening;
    struct {
        VEC_OF(struct passage);
    } passages; /* in the reverse of the order in which they are stored */
    int saves_left;
    bool withheld;
};

static bool is_with_testers(const struct stored_game *game, const char *link)
{
    return link && text_equal(link, game->link);
}

int upgrade_available(const struct stored_game *game, const char *link, int number)
{
    int current = is_with_testers(game, link) ? game->tester_number : game->release_number;

    if (link && !is_with_testers(game, link) && current < number)
        return 0;
    return current == number ? 0 : current;
}

static struct release release_on_offer(const struct job *job)
{
    const struct release *old = &job->old.release;
    struct stored_game game = store_game(job->store, job->arena, old->slug);

    if (!upgrade_available(&game, old->link, old->number))
        fault_raise(FAULT_INPUT, "there is no other release of this game to carry on in");
    return store_release(job->store, job->arena,
                         is_with_testers(&game, old->link) ? game.tester_release : game.release);
}

static struct world *world_of(const struct job *job, struct game *game, const struct changes *rows)
{
    return world_open(job->arena, game, deltas_overlay(job->arena, (struct delta_source){0}, rows));
}

static struct stored_turn account_of(const struct job *job, struct world *world,
                                     const struct turn *turn)
{
    struct view view;

    if (turn->fault)
        fault_raise(FAULT_STORY, "the new release has a fault (%s)", turn->fault);
    view_read(job->arena, world, &view);
    return record_write(job->arena, turn->echo, turn, &view, world_loaded(world));
}

/* The key is random, so it will do for the dice of a RESTART. */
static void open_story(void *context)
{
    struct job *job = context;
    struct world *world = job->own.world;
    struct turn turn;

    turn_begin(job->arena, world, (struct turn_options){0}, (uint64_t)job->own.play.key, &turn);
    job->opening.deltas = job->opening.link.patch = world_changes(world);
    job->opening.turn = account_of(job, world, &turn);
}

static void carry(void *context)
{
    struct passage *passage = context;
    const struct job *job = passage->job;
    const struct changes *opening = &job->opening.deltas;
    const char *name = passage->save.name;
    struct world *world = world_open(job->arena, job->own.game, (struct delta_source){0});
    struct turn turn = {
        .outcome = OUTCOME_META,
        .echo = name ? text_format(job->arena, "save %s", name) : "carry on in the new release",
    };

    upgrade_new_things(world, world_of(job, job->own.game, opening), opening, job->old.game);
    upgrade_state(world, world_of(job, job->old.game, &passage->old_rows), &passage->old_rows);
    turn_adapt_to_release(job->arena, world, job->old.game);
    passage->new_rows = world_changes(world);

    /* From its rows, as its next turn will find it. */
    world = world_of(job, job->own.game, &passage->new_rows);
    turn_announce(job->arena, world, NULL, name ? RESULT_SAVED : RESULT_CARRIED_ON,
                  name ? name : text_format(job->arena, "%d", job->own.release.number), NULL,
                  &turn);
    passage->commit = (struct commit){
        .link.patch = deltas_diff(job->arena, opening, &passage->new_rows),
        .turn = account_of(job, world, &turn),
        .save = {passage->save.key, name, 0},
    };
}

/* Returns null, or why it could not be done. */
static const char *attempt(const struct job *job, void (*work)(void *context), void *context)
{
    struct fault fault;

    if (fault_catch(work, context, &fault))
        return NULL;
    if (fault.kind != FAULT_STORY)
        fault_reraise(&fault);
    return text_copy(job->arena, fault.message);
}

static void insist(const struct job *job, const char *reason)
{
    if (reason)
        fault_raise(FAULT_INPUT,
                    "this play cannot be carried into release %d: %s. Nothing has changed, and you "
                    "can go on with it as it is",
                    job->own.release.number, reason);
}

/* Saves come newest first, so each route is a short one from the save before. */
static void carry_saves(struct job *job, struct changes rows)
{
    struct saves saves = store_saves(job->store, job->arena, job->old.play.key);
    struct play_history history = visit_history(&job->old);
    int64_t turn = job->old.play.last;
    int carried = rows.count;

    EACH (save, &saves) {
        if (carried <= UPGRADE_MOST_ROWS) {
            struct changes route = play_history_route(&history, turn, save->turn);
            rows = deltas_apply(job->arena, &rows, &route);
            turn = save->turn;
            carried += rows.count;
        }

        struct passage passage = {.job = job, .old_rows = rows, .save = *save};
        if (carried > UPGRADE_MOST_ROWS || attempt(job, carry, &passage))
            job->saves_left++;
        else
            PUSH(job->arena, &job->passages, passage);
    }
}

static void prepare(struct job *job)
{
    struct passage latest = {.job = job};

    visit_open(&job->old);
    job->own.release = release_on_offer(job);
    visit_new_of_release(&job->own);
    latest.old_rows = store_all_deltas(job->store, job->arena, job->old.play.key);
    if (latest.old_rows.count > UPGRADE_MOST_ROWS)
        insist(job, "it has changed too much of the world");
    insist(job, attempt(job, open_story, job));
    insist(job, attempt(job, carry, &latest));
    PUSH(job->arena, &job->passages, latest);
    carry_saves(job, latest.old_rows);
    job->withheld |= store_is_withheld(job->store, job->old.play.key);
    store_end_read(job->store);
}

static void upgrade(void *context)
{
    struct job *job = context;
    const struct changes *stored = &job->opening.deltas;
    struct {
        VEC_OF(struct commit);
    } commits = {0};

    prepare(job);
    PUSH(job->arena, &commits, job->opening);
    for (int i = job->passages.count - 1; i >= 0; i--) {
        struct passage *passage = &job->passages.items[i];
        passage->commit.deltas = deltas_diff(job->arena, stored, &passage->new_rows);
        PUSH(job->arena, &commits, passage->commit);
        stored = &passage->new_rows;
    }
    if (!store_add_play(job->store, job->arena, &job->own.play, commits.items, commits.count,
                        job->withheld))
        fault_raise(FAULT_UNAVAILABLE, "a new play's key was taken");
}

int upgrade_play(struct site *site, struct arena *arena, const char *play, bool withheld,
                 struct turn_result *result)
{
    struct job job = {
        .arena = arena,
        .store = site->store,
        .withheld = withheld,
        .old = {.site = site, .arena = arena, .id = play},
        .own = {.site = site, .arena = arena},
    };

    site_guard(site, upgrade, &job);
    play_latest(site, arena, job.own.id, result);
    return job.saves_left;
}
