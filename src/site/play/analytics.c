/* Runs the two stages in batches, and lets other writers in between them. */
#include "site/play/analytics.h"

#include <time.h>

#include "base/json.h"
#include "site/play/analytics_list_turns.h"
#include "site/play/analytics_summarise.h"
#include "site/play/open_play.h"
#include "store/site/analytics_backlog.h"

struct catch_up_call {
    struct site *site;
    struct releases releases;
    struct arena batch, scratch;
    struct analytics_backlog left;
};

static void end_batch(struct catch_up_call *it)
{
    /* Longer than a waiting writer sleeps between its tries at the lock. */
    static const struct timespec pause = {.tv_nsec = 1500L * 1000};

    arena_reset(&it->batch);
    nanosleep(&pause, NULL);
}

/* Turns that are played meanwhile are left for next time. */
static void list_new_turns(struct catch_up_call *it)
{
    struct store *store = it->site->store;
    int64_t start = store_analytics_cursor(store);

    if (store_latest_turn(store) <= start)
        return;

    int64_t goal = store_settled_turn(store);
    while (analytics_list_turns(it->site, &it->batch, goal)) {
        int64_t cursor = store_analytics_cursor(store);
        if (cursor < goal && cursor - start >= ANALYTICS_MOST_LISTED) {
            it->left.unlisted = goal - cursor;
            return;
        }
        end_batch(it);
    }
}

static int64_t count_unread(const struct catch_up_call *it)
{
    int64_t turns = 0;

    EACH (release, &it->releases)
        turns += store_backlog_turns(it->site->store, release->id);
    return turns;
}

static bool may_go_on(const struct batch_work *work)
{
    return work->turns < ANALYTICS_MOST_TURNS && work->bytes < ANALYTICS_MOST_BYTES;
}

/* The newest release goes first, as it is the one that its author can learn most from. */
static void catch_up(void *context)
{
    struct catch_up_call *it = context;
    struct batch_work work = {0};

    list_new_turns(it);
    for (int i = it->releases.count - 1; i >= 0; i--)
        while (may_go_on(&work) && analytics_summarise(it->site, &it->batch, &it->scratch,
                                                       it->releases.items[i].id, &work))
            end_batch(it);
    if (!may_go_on(&work))
        it->left.unread = count_unread(it);
}

struct analytics_backlog analytics_catch_up(struct site *site, struct arena *arena,
                                            struct report_scope scope)
{
    struct catch_up_call it = {site,
                               .releases = store_releases_reported(site->store, arena, scope)};
    struct fault fault;
    bool finished = fault_catch(catch_up, &it, &fault);

    arena_free(&it.batch);
    arena_free(&it.scratch);
    json_use(arena);
    if (finished)
        return it.left;
    if (fault.kind != FAULT_FULL)
        fault_reraise(&fault);
    site_recover(site, &fault);
    return (struct analytics_backlog){.no_room = true};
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
