/* The layout works with two terms. A link is an exit as seen from either of its ends, with the
 * step on the grid that it suggests. A group is a set of rooms that are joined without going up
 * or down.
 *
 * 1. A group grows a room at a time, each beside one that is already placed, by the best-ranked
 *    link that is left. So a plain grid comes out exactly, and one twisted passage distorts
 *    nothing else.
 * 2. Each room may then move a little, to suit all of its links.
 * 3. The group is moved as a whole to the nearest place where it overlaps no other on its level.
 * 4. The next group starts above or below a stair or, if there is none, from any room that is
 *    left. */
#include "web/map/map_layout.h"

#include <limits.h>
#include <stdlib.h>

/* How far a link's step can be trusted, from the most to the least. */
enum link_rank {
    RANK_MUTUAL,  /* a compass direction, with a way back in the opposite one */
    RANK_COMPASS, /* a compass direction without that */
    RANK_NEARBY,  /* a direction such as "in", which says only that the room is near */
    RANK_STAIR,   /* up or down */
    RANK_COUNT,
};

struct map_link {
    int to, order; /* the room at the far end: its index, and its order in the story */
    struct map_cell step;
    enum link_rank rank;
};

struct map_links {
    VEC_OF(struct map_link);
};

struct bounds {
    int left, top, right, bottom, level;
};

struct map_layout {
    struct map_links *links; /* these three are by room */
    struct map_cell *cells;
    bool *placed;

    int *sequence, count;  /* the rooms placed so far, in order */
    int first;             /* where in `sequence` the current group begins */
    struct bounds *groups; /* of the groups so far */
    int group;             /* the index of the current one */
};

struct map_cell map_step(const char *direction)
{
    static const struct {
        const char *names;
        struct map_cell step;
    } steps[] = {
        {"north fore forward", {0, -1, 0}},
        {"south aft backward", {0, 1, 0}},
        {"east starboard right", {1, 0, 0}},
        {"west port left", {-1, 0, 0}},
        {"northeast", {1, -1, 0}},
        {"northwest", {-1, -1, 0}},
        {"southeast", {1, 1, 0}},
        {"southwest", {-1, 1, 0}},
        {"up", {0, 0, 1}},
        {"down", {0, 0, -1}},
    };

    for (int i = 0; i < COUNT_OF(steps); i++)
        if (text_among(direction, steps[i].names))
            return steps[i].step;
    return (struct map_cell){0};
}

static bool is_same(struct map_cell a, struct map_cell b)
{
    return a.x == b.x && a.y == b.y && a.level == b.level;
}

static struct map_cell plus(struct map_cell a, struct map_cell b)
{
    return (struct map_cell){a.x + b.x, a.y + b.y, a.level + b.level};
}

static struct map_cell reversed(struct map_cell step)
{
    return (struct map_cell){-step.x, -step.y, -step.level};
}

/* If an exit leads north and the way back leads west, the passage has turned a corner, so its
 * far end lies to the northeast. */
static struct map_link link_of(const struct room_graph *graph, int from,
                               const struct graph_way *way)
{
    struct map_cell out = map_step(way->direction);
    struct map_link link = {way->to, graph->items[way->to].order, out, RANK_COMPASS};

    if (!out.x && !out.y) {
        link.rank = out.level ? RANK_STAIR : RANK_NEARBY;
        if (!out.level)
            link.step.y = text_equal(way->direction, "out") ? -1 : 1;
        return link;
    }
    EACH (back, &graph->items[way->to].ways) {
        struct map_cell in = reversed(map_step(back->direction));
        struct map_cell both = {sign(out.x + in.x), sign(out.y + in.y), 0};
        if (back->to == from && is_same(in, out))
            return (struct map_link){link.to, link.order, out, RANK_MUTUAL};
        if (back->to == from && (both.x || both.y))
            link.step = both;
    }
    return link;
}

/* By the far room's order in the story, and then by direction. */
static int compare_links(const void *one, const void *other)
{
    const struct map_link *a = one;
    const struct map_link *b = other;

    if (a->order != b->order)
        return a->order - b->order;
    return 9 * (a->step.level - b->step.level) + 3 * (a->step.y - b->step.y) +
           (a->step.x - b->step.x);
}

static struct map_links *links_of(struct arena *arena, const struct room_graph *graph)
{
    struct map_links *links = NEW_ARRAY(arena, struct map_links, graph->count);

    for (int from = 0; from < graph->count; from++) {
        EACH (way, &graph->items[from].ways) {
            if (way->to < 0 || way->to == from)
                continue;
            struct map_link link = link_of(graph, from, way);
            PUSH(arena, &links[from], link);
            PUSH(arena, &links[way->to],
                 (struct map_link){from, graph->items[from].order, reversed(link.step), link.rank});
        }
    }
    for (int i = 0; i < graph->count; i++)
        if (links[i].count)
            qsort(links[i].items, (size_t)links[i].count, sizeof(struct map_link), compare_links);
    return links;
}

static struct map_cell *cell_at(const struct map_layout *layout, int place)
{
    return &layout->cells[layout->sequence[place]];
}

static void place(struct map_layout *layout, int room, struct map_cell cell)
{
    layout->cells[room] = cell;
    layout->placed[room] = true;
    layout->sequence[layout->count++] = room;
}

static bool is_vacant(const struct map_layout *layout, struct map_cell cell)
{
    for (int i = layout->first; i < layout->count; i++)
        if (is_same(*cell_at(layout, i), cell))
            return false;
    return true;
}

/* The cell nearest to `wanted` that passes a test. It looks round ever larger diamonds. */
static struct map_cell nearest(const struct map_layout *layout, struct map_cell wanted,
                               bool (*suits)(const struct map_layout *layout, struct map_cell cell))
{
    for (int distance = 0;; distance++) {
        for (int x = distance; x >= -distance; x--) {
            struct map_cell below = plus(wanted, (struct map_cell){x, distance - abs(x), 0});
            struct map_cell above = plus(wanted, (struct map_cell){x, abs(x) - distance, 0});
            if (suits(layout, below))
                return below;
            if (suits(layout, above))
                return above;
        }
    }
}

/* Inserts an empty row or column at a cell. Passages across it get longer, but keep their
 * direction. */
static void insert_gap(struct map_layout *layout, struct map_cell at, struct map_cell step)
{
    for (int i = layout->first; i < layout->count; i++) {
        struct map_cell *cell = cell_at(layout, i);
        if (step.x && (cell->x - at.x) * step.x >= 0)
            cell->x += step.x;
        else if (!step.x && (cell->y - at.y) * step.y >= 0)
            cell->y += step.y;
    }
}

/* The best-ranked link from a room at `since` or later in the sequence to one that is not
 * placed, with a rank no worse than `worst`; or null. Of equals, the first wins. Sets *from to
 * its room. */
static const struct map_link *next_link(const struct map_layout *layout, int since,
                                        enum link_rank worst, int *from)
{
    const struct map_link *best = NULL;

    for (int i = since; i < layout->count; i++) {
        EACH (link, &layout->links[layout->sequence[i]]) {
            if (layout->placed[link->to] || link->rank > worst ||
                (best && best->rank <= link->rank))
                continue;
            best = link;
            *from = layout->sequence[i];
        }
    }
    return best;
}

/* How badly a room would sit in a cell. Each link but a stair costs its length, and a penalty
 * for pointing the wrong way that is heavier for a better rank. */
static int cell_cost(const struct map_layout *layout, int room, struct map_cell cell)
{
    static const int weights[RANK_COUNT] = {[RANK_MUTUAL] = 12, [RANK_COMPASS] = 5};
    int total = 0;

    EACH (link, &layout->links[room]) {
        if (link->rank == RANK_STAIR)
            continue;
        int x = layout->cells[link->to].x - cell.x;
        int y = layout->cells[link->to].y - cell.y;
        total += weights[link->rank] * (abs(sign(x) - link->step.x) + abs(sign(y) - link->step.y));
        total += abs(x) + abs(y);
    }
    return total;
}

/* A room was placed by one link alone. Now that all its neighbours are placed, it moves to the
 * cheapest vacant cell nearby. */
static void improve_cell(struct map_layout *layout, int room)
{
    enum { FARTHEST = 2 };
    struct map_cell *best = &layout->cells[room];
    struct map_cell start = *best;
    int worst = cell_cost(layout, room, start);

    for (int y = -FARTHEST; y <= FARTHEST; y++) {
        for (int x = -FARTHEST; x <= FARTHEST; x++) {
            struct map_cell cell = plus(start, (struct map_cell){x, y, 0});
            int there = cell_cost(layout, room, cell);
            if (there < worst && is_vacant(layout, cell)) {
                worst = there;
                *best = cell;
            }
        }
    }
}

static void grow_group(struct map_layout *layout)
{
    enum { PASSES = 3 };
    int from = 0;

    for (const struct map_link *link;
         (link = next_link(layout, layout->first, RANK_NEARBY, &from));) {
        struct map_cell wanted = plus(layout->cells[from], link->step);
        if (link->rank == RANK_MUTUAL && !is_vacant(layout, wanted))
            insert_gap(layout, wanted, link->step);
        place(layout, link->to, nearest(layout, wanted, is_vacant));
    }
    for (int pass = 0; pass < PASSES; pass++)
        for (int i = layout->count - 1; i >= layout->first; i--)
            improve_cell(layout, layout->sequence[i]);
}

static struct bounds bounds_of_group(const struct map_layout *layout)
{
    struct bounds bounds = {INT_MAX, INT_MAX, INT_MIN, INT_MIN,
                            cell_at(layout, layout->first)->level};

    for (int i = layout->first; i < layout->count; i++) {
        const struct map_cell *cell = cell_at(layout, i);
        bounds.left = cell->x < bounds.left ? cell->x : bounds.left;
        bounds.top = cell->y < bounds.top ? cell->y : bounds.top;
        bounds.right = cell->x > bounds.right ? cell->x : bounds.right;
        bounds.bottom = cell->y > bounds.bottom ? cell->y : bounds.bottom;
    }
    return bounds;
}

static bool is_clear_shift(const struct map_layout *layout, struct map_cell shift)
{
    const struct bounds *ours = &layout->groups[layout->group];

    for (const struct bounds *other = layout->groups; other < ours; other++)
        if (other->level == ours->level && ours->left + shift.x <= other->right &&
            ours->right + shift.x >= other->left && ours->top + shift.y <= other->bottom &&
            ours->bottom + shift.y >= other->top)
            return false;
    return true;
}

static void add_group(struct map_layout *layout, int room, struct map_cell cell)
{
    layout->first = layout->count;
    place(layout, room, cell);
    grow_group(layout);
    layout->groups[layout->group] = bounds_of_group(layout);

    struct map_cell shift = nearest(layout, (struct map_cell){0}, is_clear_shift);
    for (int i = layout->first; i < layout->count; i++)
        *cell_at(layout, i) = plus(*cell_at(layout, i), shift);
    layout->groups[layout->group++] = bounds_of_group(layout);
}

/* The unplaced room that comes first in the story; or -1 if all are placed. */
static int first_unplaced(const struct map_layout *layout, const struct room_graph *graph)
{
    int first = -1;

    for (int i = 0; i < graph->count; i++)
        if (!layout->placed[i] && (first < 0 || graph->items[i].order < graph->items[first].order))
            first = i;
    return first;
}

static struct map_layout layout_of(struct arena *arena, const struct room_graph *graph)
{
    return (struct map_layout){
        .links = links_of(arena, graph),
        .cells = NEW_ARRAY(arena, struct map_cell, graph->count),
        .placed = NEW_ARRAY(arena, bool, graph->count),
        .sequence = NEW_ARRAY(arena, int, graph->count),
        .groups = NEW_ARRAY(arena, struct bounds, graph->count),
    };
}

struct map_cell *map_lay_out(struct arena *arena, const struct room_graph *graph)
{
    struct map_layout layout = layout_of(arena, graph);
    int from = 0;

    for (int room; (room = first_unplaced(&layout, graph)) >= 0;) {
        add_group(&layout, room, (struct map_cell){0});
        for (const struct map_link *stair; (stair = next_link(&layout, 0, RANK_STAIR, &from));)
            add_group(&layout, stair->to, plus(layout.cells[from], stair->step));
    }
    return layout.cells;
}

static bool is_vacant_nearby(const struct map_layout *layout, struct map_cell cell)
{
    return abs(cell.x) <= 1 && abs(cell.y) <= 1 && is_vacant(layout, cell);
}

/* The player's neighbours are placed first, best rank first, in the nearest free cell even if
 * that is in the wrong direction. Rooms beyond them are placed only where their own cell is
 * free. */
struct map_cell *map_lay_out_nearby(struct arena *arena, const struct room_graph *graph,
                                    bool **placed)
{
    enum { CELLS = 9 };
    struct map_layout layout = layout_of(arena, graph);

    place(&layout, 0, (struct map_cell){0});
    for (enum link_rank rank = RANK_MUTUAL; rank < RANK_STAIR; rank++)
        EACH (link, &layout.links[0])
            if (link->rank == rank && !layout.placed[link->to] && layout.count < CELLS)
                place(&layout, link->to, nearest(&layout, link->step, is_vacant_nearby));
    for (int i = 1; i < layout.count; i++) {
        EACH (link, &layout.links[layout.sequence[i]]) {
            struct map_cell cell = plus(*cell_at(&layout, i), link->step);
            if (link->rank < RANK_STAIR && !layout.placed[link->to] &&
                is_vacant_nearby(&layout, cell))
                place(&layout, link->to, cell);
        }
    }
    *placed = layout.placed;
    return layout.cells;
}
