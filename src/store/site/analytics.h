/* Keeping the digest of turns that schema/reports.sql lays out, and the plays that stay out of it.
 * Whatever changes either must be called within a write. */
#ifndef STORE_SITE_ANALYTICS_H
#define STORE_SITE_ANALYTICS_H

#include "store/site/store.h"

bool store_is_withheld(struct store *store, int64_t play);

/* Withholding a play takes it out of the digest. */
void store_withhold(struct store *store, int64_t play);
void store_stop_withholding(struct store *store, int64_t play);

/* For a play that is being deleted; and for after any turns have been. */
void store_analytics_forget(struct store *store, int64_t play);
void store_analytics_rewind(struct store *store);

/* The latest turn that has been read, and the latest that there is. On PostgreSQL turns are not
 * committed in the order of their ids, so only the third is one below which no more can appear. It
 * must be called outside any write. */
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

struct play_summary {
    int64_t play, release, turn, step;
    const char *room, *ending; /* each may be empty */
    int64_t event_count;
};

bool store_summary(struct store *store, struct arena *arena, int64_t play,
                   struct play_summary *summary);
void store_put_summary(struct store *store, const struct play_summary *summary);

enum play_event_kind { PLAY_EVENT_FAILED, PLAY_EVENT_NOTE, PLAY_EVENT_FAULT };

/* It happened in the outing's latest turn. */
void store_add_event(struct store *store, const struct play_summary *summary,
                     enum play_event_kind kind, const char *text);

/* What the player did after that turn, if it was a stumble. The noun may be null. */
bool store_is_failed_command(struct store *store, int64_t turn);
void store_put_next_command(struct store *store, int64_t turn, const char *verb, const char *noun);

#endif
