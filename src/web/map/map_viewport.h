/* A sheet: the part of a laid-out atlas that one SVG shows. */
#ifndef WEB_MAP_MAP_VIEWPORT_H
#define WEB_MAP_MAP_VIEWPORT_H

#include "web/html/html.h"
#include "web/map/map_layout.h"

/* In pixels, as are all points. */
struct point {
    int x, y;
};

struct map_viewport {
    const struct room_graph *graph;
    const struct cell *cells;
    const char **labels; /* by room */
    bool *shown;         /* by room */
    int lowest, highest; /* levels */

    struct point box, pitch; /* the size of a room, and of a cell */
    struct point origin;     /* the middle of the cell at 0, 0 */
};

static inline struct point map_middle(const struct map_viewport *viewport, int room)
{
    struct cell cell = viewport->cells[room];

    return (struct point){viewport->origin.x + cell.x * viewport->pitch.x,
                          viewport->origin.y + cell.y * viewport->pitch.y};
}

/* The cells round the first room, with small boxes; or all of them, with none shown yet. */
struct map_viewport map_viewport_nearby(struct arena *arena, const struct room_graph *graph);
struct map_viewport map_viewport_whole(struct arena *arena, const struct room_graph *graph);

/* Shows a level's rooms, and gives the size of the paper that they need. */
struct point map_show_level(struct map_viewport *viewport, int level);
const char *map_level_name(struct arena *arena, int level);

/* What goes in a room's box; and its ways out, in words. */
void map_write_label(struct html *out, const struct map_viewport *viewport, const char *label);
void map_write_ways(struct html *out, const struct map_viewport *viewport, int room);

/* Draws every way out of the rooms that are shown. */
void map_draw_ways(struct html *out, const struct map_viewport *viewport);

#endif
