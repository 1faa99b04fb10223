/* The second stage of analytics.h: summarises the runs of turns in one release's backlog. */
#ifndef SITE_PLAY_ANALYTICS_SUMMARISE_H
#define SITE_PLAY_ANALYTICS_SUMMARISE_H

#include "site/play/site.h"

struct batch_work {
    int64_t turns, bytes; /* that were read */
    int64_t cleared;      /* the turns of the runs that have left the backlog */
};

/* Summarises one batch of about `rows` summaries and events, and adds to *work. Returns false if
 * the backlog was empty. `scratch` is reset for each turn. */
bool analytics_summarise(struct site *site, struct arena *arena, struct arena *scratch,
                         int64_t release, int rows, struct batch_work *work);

#endif
