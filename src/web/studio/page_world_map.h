/* The map of a whole world, for its author: every room, on every level, joined up or not. */
#ifndef WEB_STUDIO_PAGE_WORLD_MAP_H
#define WEB_STUDIO_PAGE_WORLD_MAP_H

#include "web/studio/studio_layout.h"

/* Adds the map's style sheets to the open head. */
void world_map_style(struct html *out, struct request_context *req);

/* Draws the game file with this hash, a level at a time; each room leads to its source. `counts` is
 * null, or maps a room's id to an int64_t, which is drawn as a badge and a tint. Of a world with
 * more than AUTHOR_MAP_MOST_ROOMS it draws that many, the counted ones first, and says so. */
void world_map_draw(struct html *out, struct request_context *req, const char *hash,
                    const struct dict *counts);

#endif
