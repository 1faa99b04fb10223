/* Updates the analytics tables, from which authors' reports are made. They summarise the table
 * `turn`, up to a cursor that marks the latest turn read. schema/reports.sql describes them.
 * Every function that writes must be called within a write. */
#ifndef STORE_SITE_ANALYTICS_H
#define STORE_SITE_ANALYTICS_H

#include "store/site/store.h"

bool store_is_withheld(struct store *store, int64_t play);

/* A withheld play is one that its player keeps from the author. Withholding removes its
 * analytics. */
void store_withhold(struct store *store, int64_t play);
void store_stop_withholding(struct store *store, int64_t play);

/* The first removes all trace of a play that is being deleted. The second moves the cursor back
 * after turns have been deleted, since SQLite reuses the highest ids. */
void store_analytics_forget(struct store *store, int64_t play);
void store_analytics_rewind(struct store *store);

/* The cursor; the latest turn; and the latest turn below which no more can appear. The last two
 * differ on PostgreSQL, where turns are not committed in the order of their ids.
 * store_settled_turn() must be called outside any write. */
int64_t store_analytics_cursor(struct store *store);
int64_t store_latest_turn(struct store *store);
int64_t store_settled_turn(struct store *store);
void store_analytics_advance(struct store *store, int64_t turn);

struct logged_turn {
    int64_t id, play;
    struct stored_turn turn;
};

struct logged_turns {
    VEC_OF(struct logged_turn);
};

/* Of every play, in order: the first few that are after one turn, and no later than another. */
struct logged_turns store_turns_between(struct store *store, struct arena *arena, int64_t after,
                                        int64_t until, int most);

/* A play as of the latest of its turns that has been read. Its table is called `outing`. */
struct play_summary {
    int64_t play, release, turn, step;
    const char *room, *ending; /* each may be empty */
    int64_t event_count;
};

bool store_summary(struct store *store, struct arena *arena, int64_t play,
                   struct play_summary *summary);
void store_put_summary(struct store *store, const struct play_summary *summary);

/* A turn that the author should hear of: a command that was not understood, a tester's note, or a
 * fault. These numbers are stored, in the table `incident`. */
enum play_event_kind { PLAY_EVENT_FAILED, PLAY_EVENT_NOTE, PLAY_EVENT_FAULT };

/* Records an event in the summary's latest turn. */
void store_add_event(struct store *store, const struct play_summary *summary,
                     enum play_event_kind kind, const char *text);

/* Whether a turn was a failed command; and recording what the player did next. The noun may be
 * null. */
bool store_is_failed_command(struct store *store, int64_t turn);
void store_put_next_command(struct store *store, int64_t turn, const char *verb, const char *noun);

#endif
