/* A batch is read without the lock, and is written only if what was read still holds. */
#include "site/play/analytics_list_turns.h"

#include <inttypes.h>

#include "base/dict.h"
#include "site/play/analytics.h"
#include "site/play/site_internal.h"
#include "store/site/analytics_backlog.h"

enum { MOST_TURNS = 5000, MOST_RUNS = 500 }; /* in a batch */

struct play_lookup {
    struct store *store;
    struct arena *arena;
    int64_t key;
    struct stored_play play;
};

static void look_up_play(void *context)
{
    struct play_lookup *it = context;

    store_play(it->store, it->arena, it->key, &it->play);
}

/* 0 if the play has been deleted, or is damaged: one such must not block every report. */
static int64_t release_of(struct store *store, struct arena *arena, int64_t play)
{
    struct play_lookup it = {store, arena, .key = play};
    struct fault fault;

    if (fault_catch(look_up_play, &it, &fault))
        return it.play.release;
    if (fault.kind != FAULT_DAMAGED)
        fault_reraise(&fault);
    return 0;
}

/* Joins single turns into runs. Drops from `turns` those for which there is no room. */
static struct turn_runs join_into_runs(struct arena *arena, struct turn_runs *turns)
{
    struct turn_runs runs = {.items = NEW_ARRAY(arena, struct turn_run, MOST_RUNS)};
    struct dict latest_runs = {0}; /* by play */

    EACH (turn, turns) {
        const char *key = text_format(arena, "%" PRId64, turn->play);
        struct turn_run *run = dict_get(&latest_runs, key);

        if (!run || run->turns == ANALYTICS_RUN_TURNS) {
            if (runs.count == MOST_RUNS) {
                turns->count = (int)(turn - turns->items);
                break;
            }
            run = &runs.items[runs.count++];
            dict_put(arena, &latest_runs, key, run);
        }
        *run = (struct turn_run){turn->turn, turn->play, .turns = run->turns + 1};
    }
    return runs;
}

bool analytics_list_turns(struct site *site, struct arena *arena, int64_t goal)
{
    struct store *store = site->store;

    store_begin_read(store);

    int64_t cursor = store_analytics_cursor(store);
    struct turn_runs turns = store_turns_between(store, arena, cursor, goal, MOST_TURNS);
    struct turn_runs runs = join_into_runs(arena, &turns);
    EACH (run, &runs)
        run->release = release_of(store, arena, run->play);
    store_end_read(store);
    if (!turns.count)
        return false;

    /* An id is given out again only after every later turn has been deleted. So while the last turn
     * stands, no new one can be among these. */
    const struct turn_run *last = &turns.items[turns.count - 1];
    store_begin_write(store);
    if (store_analytics_cursor(store) == cursor && store_has_turn(store, last->play, last->turn)) {
        EACH (run, &runs)
            if (run->release)
                store_backlog_add(store, run);
        store_analytics_advance(store, last->turn);
    }
    store_end_write(store);
    return true;
}
