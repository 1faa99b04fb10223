/* Runs the two stages in batches, and lets other writers in between them. */
#include "site/play/analytics.h"

#include "base/json.h"
#include "base/slow_work.h"
#include "site/play/analytics_list_turns.h"
#include "site/play/analytics_summarise.h"
#include "site/play/open_play.h"
#include "store/site/analytics_backlog.h"

struct catch_up_call {
    struct site *site;
    struct releases releases;
    struct arena batch, scratch;
    int batch_rows;
    int64_t latest_turn; /* after the last batch */
    bool finished;
};

static void end_batch(struct catch_up_call *it)
{
    arena_reset(&it->batch);
    store_pause_for_writers();

    int64_t latest = store_latest_turn(it->site->store);
    if (latest != it->latest_turn)
        it->batch_rows = ANALYTICS_BUSY_BATCH_ROWS;
    else if (it->batch_rows < ANALYTICS_QUIET_BATCH_ROWS)
        it->batch_rows += ANALYTICS_BUSY_BATCH_ROWS;
    it->latest_turn = latest;
}

/* Turns that are played meanwhile are left for next time. Returns false if it stopped short. */
static bool list_new_turns(struct catch_up_call *it)
{
    struct store *store = it->site->store;
    int64_t start = store_analytics_cursor(store);

    if (store_latest_turn(store) <= start)
        return true;

    int64_t goal = store_settled_turn(store);
    while (analytics_list_turns(it->site, &it->batch, goal)) {
        int64_t cursor = store_analytics_cursor(store);
        if (cursor < goal && cursor - start >= ANALYTICS_MOST_LISTED)
            return false;
        slow_work_progress("Finding this game’s new turns", cursor - start, goal - start);
        end_batch(it);
    }
    return true;
}

static int64_t count_unread(struct store *store, const struct releases *releases)
{
    int64_t turns = 0;

    EACH (release, releases)
        turns += store_backlog_turns(store, release->id);
    return turns;
}

/* The newest release goes first, as it is the one that its author can learn most from. Returns
 * false if it stopped short. */
static bool summarise_turns(struct catch_up_call *it)
{
    int64_t total = count_unread(it->site->store, &it->releases);
    struct batch_work work = {0};

    for (int i = it->releases.count - 1; total && i >= 0; i--) {
        while (analytics_summarise(it->site, &it->batch, &it->scratch, it->releases.items[i].id,
                                   it->batch_rows, &work)) {
            if (work.turns >= ANALYTICS_MOST_TURNS || work.bytes >= ANALYTICS_MOST_BYTES)
                return false;
            slow_work_progress("Counting this game’s new turns", work.cleared,
                               total > work.cleared ? total : work.cleared);
            end_batch(it);
        }
    }
    return true;
}

static void catch_up(void *context)
{
    struct catch_up_call *it = context;
    bool listed = list_new_turns(it);

    it->finished = summarise_turns(it) && listed;
}

struct analytics_backlog analytics_backlog(struct site *site, struct arena *arena,
                                           struct report_scope scope)
{
    struct store *store = site->store;

    store_begin_read(store);

    struct releases releases = store_releases_reported(store, arena, scope);
    struct analytics_backlog backlog = {
        .unlisted = store_latest_turn(store) - store_analytics_cursor(store),
        .unread = count_unread(store, &releases),
    };
    store_end_read(store);
    return backlog;
}

struct analytics_backlog analytics_catch_up(struct site *site, struct arena *arena,
                                            struct report_scope scope)
{
    struct catch_up_call it = {site, store_releases_reported(site->store, arena, scope),
                               .batch_rows = ANALYTICS_BUSY_BATCH_ROWS};
    struct fault fault;
    bool failed = !site_catch(site, catch_up, &it, &fault);

    arena_free(&it.batch);
    arena_free(&it.scratch);
    json_use(arena);
    if (failed && fault.kind != FAULT_FULL)
        fault_reraise(&fault);
    if (it.finished)
        return (struct analytics_backlog){0};

    struct analytics_backlog left = analytics_backlog(site, arena, scope);
    left.disk_is_full = failed;
    return left;
}

bool analytics_is_withheld(struct site *site, struct arena *arena, const char *id)
{
    struct open_play play = {site, arena, .id = id};

    open_play_find(&play);

    bool withheld = store_is_withheld(site->store, play.row.key);
    store_end_read(site->store);
    return withheld;
}

/* Puts a play's latest turns back in the backlog. */
static void list_again(struct store *store, const struct stored_play *play)
{
    int64_t turns = play->step < ANALYTICS_RUN_TURNS ? play->step + 1 : ANALYTICS_RUN_TURNS;

    store_backlog_add(store, &(struct turn_run){play->last, play->key, play->release, turns});
}

void analytics_withhold(struct site *site, struct arena *arena, const char *id, bool withheld)
{
    struct open_play play = {site, arena, .id = id};
    struct store *store = site->store;

    open_play_find(&play);
    store_end_read(store);

    /* The play is read again under the lock, since it may have moved on or been deleted. */
    int64_t key = play.row.key;
    store_begin_write(store);
    store_use_reserve(store, 0);
    if (!store_play(store, arena, key, &play.row))
        fault_raise(FAULT_NOT_FOUND, "there is no such play");
    if (withheld) {
        store_withhold(store, arena, key);
    } else if (store_is_withheld(store, key)) {
        store_stop_withholding(store, key);
        list_again(store, &play.row);
    }
    store_end_write(store);
}
