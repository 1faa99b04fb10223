/* The digest of a site's turns, from which reports are made; and a player's right to stay out. */
#ifndef SITE_PLAY_ANALYTICS_H
#define SITE_PLAY_ANALYTICS_H

#include "site/play/site.h"

enum {
    DIGEST_BATCH = 500,          /* turns read under one hold of the write lock */
    DIGEST_MOST_BATCHES = 100,   /* in one call */
    DIGEST_MOST_INCIDENTS = 500, /* of one play */
    DIGEST_TEXT_BYTES = 1000,    /* of one incident */
};

/* Reads turns that are new, and returns about how many are still unread. */
int64_t digest_catch_up(struct site *site, struct arena *arena);

/* Whether a play is kept from its game's author. Both raise FAULT_NOT_FOUND. A play that is
 * disclosed again has its last DIGEST_BATCH turns put back. */
bool digest_is_withheld(struct site *site, struct arena *arena, const char *play);
void digest_withhold(struct site *site, struct arena *arena, const char *play, bool withheld);

#endif
