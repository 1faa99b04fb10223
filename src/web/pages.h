/* The pages. routes.c says which address each has, and what it may rely on. Each either replies or
 * raises a fault. */
#ifndef WEB_PAGES_H
#define WEB_PAGES_H

#include "web/inquiry.h"

void page_shelf(struct inquiry *inquiry);
void page_game(struct inquiry *inquiry);
void page_begin(struct inquiry *inquiry);
void page_play(struct inquiry *inquiry);
void page_turn(struct inquiry *inquiry);
void page_map(struct inquiry *inquiry);
void page_transcript(struct inquiry *inquiry);
void page_verbs(struct inquiry *inquiry);
void page_settings(struct inquiry *inquiry);
void page_settings_keep(struct inquiry *inquiry);
void page_health(struct inquiry *inquiry);
void page_asset(struct inquiry *inquiry);

void api_start(struct inquiry *inquiry);
void api_play(struct inquiry *inquiry);
void api_latest(struct inquiry *inquiry);

/* Replaces whatever reply was begun. */
void page_error(struct inquiry *inquiry, const struct fault *fault);

/* The play page, for a report in hand. `unplayed` is null, or a line that was refused because it
 * came from a page that had fallen behind: "" if it was clicked and not typed. */
void page_play_show(struct inquiry *inquiry, const struct report *report, const char *unplayed);

/* The versioned address of a file in www/. */
const char *page_asset_url(const struct inquiry *inquiry, const char *name);

#endif
