/* The backlog: the turns that are yet to be summarised for reports. Turns up to a cursor have been
 * listed by release, in runs that each belong to one play. Later ones have not been looked at.
 * Every function that writes must be called within a write. */
#ifndef STORE_SITE_ANALYTICS_BACKLOG_H
#define STORE_SITE_ANALYTICS_BACKLOG_H

#include "store/site/store.h"

/* The cursor; the latest turn; and the latest turn below which no more can appear. The last two
 * differ on PostgreSQL, where turns are not committed in the order of their ids.
 * store_settled_turn() must be called outside any write. */
int64_t store_analytics_cursor(struct store *store);
int64_t store_latest_turn(struct store *store);
int64_t store_settled_turn(struct store *store);
void store_analytics_advance(struct store *store, int64_t turn);

/* SQLite reuses the highest ids. So a write that deletes turns calls the first for each of them,
 * and then the second, which moves the cursor back. */
void store_backlog_forget(struct store *store, int64_t turn);
void store_analytics_rewind(struct store *store);

/* The last `turns` turns of a play, up to and including `turn`. */
struct turn_run {
    int64_t turn, play, release, turns;
};

struct turn_runs {
    VEC_OF(struct turn_run);
};

/* Of every play, in order: the first few turns that are after one, and no later than another. Each
 * is a run of one, with no release. */
struct turn_runs store_turns_between(struct store *store, struct arena *arena, int64_t after,
                                     int64_t until, int most);

/* Adding does nothing if the run's turn has been deleted. */
void store_backlog_add(struct store *store, const struct turn_run *run);
void store_backlog_remove(struct store *store, const struct turn_run *run);

/* The next runs of a release, in which each play's come in order; and the turns in all its runs. */
struct turn_runs store_backlog_of(struct store *store, struct arena *arena, int64_t release,
                                  int most);
int64_t store_backlog_turns(struct store *store, int64_t release);

#endif
