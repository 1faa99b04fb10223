/* Updates the summaries of plays and their events, from which authors' reports are made, and with
 * them the totals. schema/reports.sql describes the tables. Every function that writes must be
 * called within a write. */
#ifndef STORE_SITE_ANALYTICS_H
#define STORE_SITE_ANALYTICS_H

#include "store/site/analytics_totals.h"

bool store_is_withheld(struct store *store, int64_t play);

/* A withheld play is one that its player keeps from the author. Withholding removes its summary and
 * events, and takes them out of the totals. */
void store_withhold(struct store *store, struct arena *arena, int64_t play);
void store_stop_withholding(struct store *store, int64_t play);

/* Removes all trace of a play that is being deleted. */
void store_analytics_forget(struct store *store, struct arena *arena, int64_t play);

/* A play as of the latest of its turns that has been summarised. Its table is called `outing`. */
struct play_summary {
    int64_t play, release;
    int64_t turn, step;        /* 0 and -1 if there is no summary yet */
    const char *room, *ending; /* each may be empty */
    int64_t event_count;
    bool excluded; /* the play is withheld or deleted */
};

struct play_summary store_summary(struct store *store, struct arena *arena, int64_t play);

/* A turn that the author should hear of: a command that was not understood, a tester's note, a
 * fault, or a line that was only guessed at. These numbers are stored, in the table `incident`. */
enum play_event_kind { PLAY_EVENT_FAILED, PLAY_EVENT_NOTE, PLAY_EVENT_FAULT, PLAY_EVENT_GUESSED };

struct play_event {
    int64_t turn;
    enum play_event_kind kind;
    const char *room, *text;  /* a fault's room is empty */
    struct next_command next; /* after a failed command */
};

struct play_events {
    VEC_OF(struct play_event);
};

/* What some further turns add to a play's summary. */
struct summary_update {
    struct play_summary before, after;
    struct play_events events;
    struct next_command next; /* the action that followed the turn of `before` */
};

/* `before` must be the summary as it is stored. */
void store_update_summary(struct total_changes *changes, const struct summary_update *update);

#endif
