/* Reads the site's new turns into the tables from which authors' reports are made: a summary of
 * each play, and its events (faults, notes and failed commands).
 *
 * A player may withhold a play. It is then left out of those tables, and its author cannot see
 * it. */
#ifndef SITE_PLAY_ANALYTICS_H
#define SITE_PLAY_ANALYTICS_H

#include "site/play/site.h"

enum {
    ANALYTICS_BATCH = 500,        /* turns read under one hold of the write lock */
    ANALYTICS_MOST_BATCHES = 100, /* in one call */
    ANALYTICS_MOST_EVENTS = 500,  /* of one play */
    ANALYTICS_TEXT_BYTES = 1000,  /* of one event */
};

/* Reads the turns that have been played since the last call, up to the limits above. Returns
 * roughly how many are still unread. */
int64_t analytics_catch_up(struct site *site, struct arena *arena);

/* These read and set whether a play is withheld. Both raise FAULT_NOT_FOUND. When a play stops
 * being withheld, its last ANALYTICS_BATCH turns are read in again. */
bool analytics_is_withheld(struct site *site, struct arena *arena, const char *id);
void analytics_withhold(struct site *site, struct arena *arena, const char *id, bool withheld);

#endif
