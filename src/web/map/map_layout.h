/* Where an atlas's rooms go: each in a cell of its own, on a grid for each level.
 *
 * The result depends on the rooms, but not on their order in the atlas. So walking about a known
 * map does not redraw it. */
#ifndef WEB_MAP_MAP_LAYOUT_H
#define WEB_MAP_MAP_LAYOUT_H

#include "engine/turn/room_graph.h"

/* East, south and up. */
struct cell {
    int x, y, level;
};

/* One step in a direction. It is all zeros for one with no place on paper, such as "in". */
struct cell map_step(const char *direction);

/* A cell for each room, by its index. The room that is first in the story is on level 0. */
struct cell *map_lay_out(struct arena *arena, const struct room_graph *graph);

/* Only three cells by three, with the player's room at 0, 0. *placed tells which rooms have one. */
struct cell *map_lay_out_nearby(struct arena *arena, const struct room_graph *graph, bool **placed);

#endif
