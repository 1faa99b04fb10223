/* The map of a play, as SVG. Its rooms are buttons of the form #turn, and its style is map.css. */
#ifndef WEB_MAP_MAP_SVG_H
#define WEB_MAP_MAP_SVG_H

#include "engine/turn/room_graph.h"
#include "web/html/html.h"

/* Each draws nothing of an empty atlas. */

/* The player's room and the eight cells round it, scaled to fill a square. */
void map_draw_small(struct html *out, const struct room_graph *graph);

/* A whole level in a box that scrolls, and in words, with links to the others under `play`, which
 * is the play's address. `wanted` names the level, or is null for the player's. */
void map_draw_large(struct html *out, const struct room_graph *graph, const char *play,
                    const char *wanted);

#endif
