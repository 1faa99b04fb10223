/* Brings up to date the tables from which authors' reports are made: a summary of each play, its
 * events (faults, notes, and failed or guessed commands), and the totals of those.
 *
 * Playing a turn writes nothing for them. When a report is wanted, the site's new turns are listed
 * by release, which is quick, and then only that game's are read and summarised.
 *
 * A player may withhold a play. It is then left out of those tables, and its author cannot see
 * it. */
#ifndef SITE_PLAY_ANALYTICS_H
#define SITE_PLAY_ANALYTICS_H

#include "site/play/site.h"
#include "store/site/analytics_queries.h"

enum {
    ANALYTICS_RUN_TURNS = 500,   /* of one play, that are read together */
    ANALYTICS_MOST_EVENTS = 500, /* of one play */

    /* A guess is not counted once its play has this many events, which leaves room for the rest. */
    ANALYTICS_MOST_GUESSES = 250,

    /* How much of each text is kept. */
    ANALYTICS_COMMAND_BYTES = 200,
    ANALYTICS_ENDING_BYTES = 200,
    ANALYTICS_FAULT_BYTES = 400,
    ANALYTICS_NOTE_BYTES = 1000,

    /* A batch, which is one write, takes no more plays once it has reached any of these. */
    ANALYTICS_BUSY_BATCH_ROWS = 32,   /* summaries and events, while turns are being played */
    ANALYTICS_QUIET_BATCH_ROWS = 512, /* it grows to this while none is */
    ANALYTICS_BATCH_TURNS = 5000,
    ANALYTICS_BATCH_BYTES = 4 << 20,

    /* One call begins no more batches once it has reached any of these. */
    ANALYTICS_MOST_LISTED = 2 * 1000 * 1000, /* turns of any game */
    ANALYTICS_MOST_TURNS = 200 * 1000,
    ANALYTICS_MOST_BYTES = 256 << 20,
};

/* Roughly how many turns are yet to be counted. */
struct analytics_backlog {
    int64_t unlisted;  /* of any game */
    int64_t unread;    /* in the scope */
    bool disk_is_full; /* so no more could be */
};

struct analytics_backlog analytics_backlog(struct site *site, struct arena *arena,
                                           struct report_scope scope);

/* Summarises the scope's new turns, up to the limits above. Returns what is left. */
struct analytics_backlog analytics_catch_up(struct site *site, struct arena *arena,
                                            struct report_scope scope);

/* These read and set whether a play is withheld. Both raise FAULT_NOT_FOUND. When a play stops
 * being withheld, its last ANALYTICS_RUN_TURNS turns go back into the backlog. */
bool analytics_is_withheld(struct site *site, struct arena *arena, const char *id);
void analytics_withhold(struct site *site, struct arena *arena, const char *id, bool withheld);

#endif
