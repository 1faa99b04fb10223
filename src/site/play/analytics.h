/* The digest of a site's turns, from which reports are made; and a player's right to stay out. */
#ifndef SITE_PLAY_ANALYTICS_H
#define SITE_PLAY_ANALYTICS_H

#include "site/play/site.h"

enum {
    ANALYTICS_BATCH = 500,        /* turns read under one hold of the write lock */
    ANALYTICS_MOST_BATCHES = 100, /* in one call */
    ANALYTICS_MOST_EVENTS = 500,  /* of one play */
    ANALYTICS_TEXT_BYTES = 1000,  /* of one incident */
};

/* Reads turns that are new, and returns about how many are still unread. */
int64_t analytics_catch_up(struct site *site, struct arena *arena);

/* Whether a play is kept from its game's author. Both raise FAULT_NOT_FOUND. A play that is
 * disclosed again has its last ANALYTICS_BATCH turns put back. */
bool analytics_is_withheld(struct site *site, struct arena *arena, const char *play);
void analytics_withhold(struct site *site, struct arena *arena, const char *play, bool withheld);

#endif
