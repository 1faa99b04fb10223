/* The first stage of analytics.h: lists the site's new turns in the backlog, by release. It reads
 * only the ids of turns and of their plays. */
#ifndef SITE_PLAY_ANALYTICS_LIST_TURNS_H
#define SITE_PLAY_ANALYTICS_LIST_TURNS_H

#include "site/play/site.h"

/* Lists one batch of the turns up to `goal`, and moves the cursor past them. It may do nothing if
 * another process got in first. Returns false if there were none left. */
bool analytics_list_turns(struct site *site, struct arena *arena, int64_t goal);

#endif
