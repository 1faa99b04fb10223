/* Rooms are placed one at a time, each beside one that has its place, by the most trustworthy tie
 * that is left. So a plain grid comes out exactly, and a twisted passage bends no more than itself.
 * A wing is the rooms that are joined without a stair. Each is laid out alone, and then set down
 * whole, as near as it fits to its stair. */
#include "web/map/map_layout.h"

#include <limits.h>
#include <stdlib.h>

/* From the most to the least. */
enum trust { TRUST_MUTUAL, TRUST_COMPASS, TRUST_NEARBY, TRUST_STAIR, TRUST_COUNT };

/* A way, from either of its ends. */
struct tie {
    int to, order;
    struct cell step;
    enum trust trust;
};

struct ties {
    VEC_OF(struct tie);
};

struct bounds {
    int left, top, right, bottom, level;
};

struct layout {
    struct ties *ties; /* these three are by room */
    struct cell *cells;
    bool *placed;

    int *sequence, count; /* the rooms placed so far */
    int first;            /* where in that the wing in hand begins */
    struct bounds *wings; /* those that have been set down */
    int wing;
};

struct cell map_step(const char *direction)
{
    static const struct {
        const char *names;
        struct cell step;
    } bearings[] = {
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

    for (int i = 0; i < COUNT_OF(bearings); i++)
        if (text_among(direction, bearings[i].names))
            return bearings[i].step;
    return (struct cell){0};
}

static bool is_same(struct cell a, struct cell b)
{
    return a.x == b.x && a.y == b.y && a.level == b.level;
}

static struct cell plus(struct cell a, struct cell b)
{
    return (struct cell){a.x + b.x, a.y + b.y, a.level + b.level};
}

static struct cell reversed(struct cell step)
{
    return (struct cell){-step.x, -step.y, -step.level};
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

/* A passage that leaves to the north and is come back by to the west has turned a corner: its far
 * end lies to the northeast. */
static struct tie tie_of(const struct room_graph *graph, int from, const struct graph_way *way)
{
    struct cell out = map_step(way->direction);
    struct tie tie = {way->to, graph->items[way->to].order, out, TRUST_COMPASS};

    if (!out.x && !out.y) {
        tie.trust = out.level ? TRUST_STAIR : TRUST_NEARBY;
        if (!out.level)
            tie.step.y = text_equal(way->direction, "out") ? -1 : 1;
        return tie;
    }
    EACH (back, &graph->items[way->to].ways) {
        struct cell in = reversed(map_step(back->direction));
        struct cell both = {sign(out.x + in.x), sign(out.y + in.y), 0};
        if (back->to == from && is_same(in, out))
            return (struct tie){tie.to, tie.order, out, TRUST_MUTUAL};
        if (back->to == from && (both.x || both.y))
            tie.step = both;
    }
    return tie;
}

static int compare_ties(const void *one, const void *other)
{
    const struct tie *a = one;
    const struct tie *b = other;

    if (a->order != b->order)
        return a->order - b->order;
    return 9 * (a->step.level - b->step.level) + 3 * (a->step.y - b->step.y) +
           (a->step.x - b->step.x);
}

static struct ties *ties_of(struct arena *arena, const struct room_graph *graph)
{
    struct ties *ties = NEW_ARRAY(arena, struct ties, graph->count);

    for (int from = 0; from < graph->count; from++) {
        EACH (way, &graph->items[from].ways) {
            if (way->to < 0 || way->to == from)
                continue;
            struct tie tie = tie_of(graph, from, way);
            PUSH(arena, &ties[from], tie);
            PUSH(arena, &ties[way->to],
                 (struct tie){from, graph->items[from].order, reversed(tie.step), tie.trust});
        }
    }
    for (int i = 0; i < graph->count; i++)
        if (ties[i].count)
            qsort(ties[i].items, (size_t)ties[i].count, sizeof(struct tie), compare_ties);
    return ties;
}

static struct cell *cell_at(const struct layout *layout, int place)
{
    return &layout->cells[layout->sequence[place]];
}

static void place(struct layout *layout, int room, struct cell cell)
{
    layout->cells[room] = cell;
    layout->placed[room] = true;
    layout->sequence[layout->count++] = room;
}

static bool is_vacant(const struct layout *layout, struct cell cell)
{
    for (int i = layout->first; i < layout->count; i++)
        if (is_same(*cell_at(layout, i), cell))
            return false;
    return true;
}

/* The cell nearest to `wanted` that passes a test. It looks round ever larger diamonds. */
static struct cell nearest(const struct layout *layout, struct cell wanted,
                           bool (*suits)(const struct layout *layout, struct cell cell))
{
    for (int distance = 0;; distance++) {
        for (int x = distance; x >= -distance; x--) {
            struct cell below = plus(wanted, (struct cell){x, distance - abs(x), 0});
            struct cell above = plus(wanted, (struct cell){x, abs(x) - distance, 0});
            if (suits(layout, below))
                return below;
            if (suits(layout, above))
                return above;
        }
    }
}

/* Opens an empty row or column through a cell. Passages across it grow longer, and stay true. */
static void make_room(struct layout *layout, struct cell at, struct cell step)
{
    for (int i = layout->first; i < layout->count; i++) {
        struct cell *cell = cell_at(layout, i);
        if (step.x && (cell->x - at.x) * step.x >= 0)
            cell->x += step.x;
        else if (!step.x && (cell->y - at.y) * step.y >= 0)
            cell->y += step.y;
    }
}

/* The best tie from a placed room to one that is not, or null. */
static const struct tie *next_tie(const struct layout *layout, int since, enum trust least,
                                  int *from)
{
    const struct tie *best = NULL;

    for (int i = since; i < layout->count; i++) {
        EACH (tie, &layout->ties[layout->sequence[i]]) {
            if (layout->placed[tie->to] || tie->trust > least ||
                (best && best->trust <= tie->trust))
                continue;
            best = tie;
            *from = layout->sequence[i];
        }
    }
    return best;
}

/* How badly a room would sit in a cell: the ties that point the wrong way, and then their length.
 */
static int strain(const struct layout *layout, int room, struct cell cell)
{
    static const int weights[TRUST_COUNT] = {[TRUST_MUTUAL] = 12, [TRUST_COMPASS] = 5};
    int total = 0;

    EACH (tie, &layout->ties[room]) {
        if (tie->trust == TRUST_STAIR)
            continue;
        int x = layout->cells[tie->to].x - cell.x;
        int y = layout->cells[tie->to].y - cell.y;
        total += weights[tie->trust] * (abs(sign(x) - tie->step.x) + abs(sign(y) - tie->step.y));
        total += abs(x) + abs(y);
    }
    return total;
}

/* A room was placed by one tie alone. Now that its others are known, it may shift to suit them. */
static void ease(struct layout *layout, int room)
{
    enum { FARTHEST = 2 };
    struct cell *best = &layout->cells[room];
    struct cell start = *best;
    int least = strain(layout, room, start);

    for (int y = -FARTHEST; y <= FARTHEST; y++) {
        for (int x = -FARTHEST; x <= FARTHEST; x++) {
            struct cell cell = plus(start, (struct cell){x, y, 0});
            int there = strain(layout, room, cell);
            if (there < least && is_vacant(layout, cell)) {
                least = there;
                *best = cell;
            }
        }
    }
}

static void grow_wing(struct layout *layout)
{
    enum { EASINGS = 3 };
    int from = 0;

    for (const struct tie *tie; (tie = next_tie(layout, layout->first, TRUST_NEARBY, &from));) {
        struct cell wanted = plus(layout->cells[from], tie->step);
        if (tie->trust == TRUST_MUTUAL && !is_vacant(layout, wanted))
            make_room(layout, wanted, tie->step);
        place(layout, tie->to, nearest(layout, wanted, is_vacant));
    }
    for (int pass = 0; pass < EASINGS; pass++)
        for (int i = layout->count - 1; i >= layout->first; i--)
            ease(layout, layout->sequence[i]);
}

static struct bounds bounds_of_wing(const struct layout *layout)
{
    struct bounds bounds = {INT_MAX, INT_MAX, INT_MIN, INT_MIN,
                            cell_at(layout, layout->first)->level};

    for (int i = layout->first; i < layout->count; i++) {
        const struct cell *cell = cell_at(layout, i);
        bounds.left = cell->x < bounds.left ? cell->x : bounds.left;
        bounds.top = cell->y < bounds.top ? cell->y : bounds.top;
        bounds.right = cell->x > bounds.right ? cell->x : bounds.right;
        bounds.bottom = cell->y > bounds.bottom ? cell->y : bounds.bottom;
    }
    return bounds;
}

static bool is_clear_shift(const struct layout *layout, struct cell shift)
{
    const struct bounds *ours = &layout->wings[layout->wing];

    for (const struct bounds *other = layout->wings; other < ours; other++)
        if (other->level == ours->level && ours->left + shift.x <= other->right &&
            ours->right + shift.x >= other->left && ours->top + shift.y <= other->bottom &&
            ours->bottom + shift.y >= other->top)
            return false;
    return true;
}

static void add_wing(struct layout *layout, int room, struct cell cell)
{
    layout->first = layout->count;
    place(layout, room, cell);
    grow_wing(layout);
    layout->wings[layout->wing] = bounds_of_wing(layout);

    struct cell shift = nearest(layout, (struct cell){0}, is_clear_shift);
    for (int i = layout->first; i < layout->count; i++)
        *cell_at(layout, i) = plus(*cell_at(layout, i), shift);
    layout->wings[layout->wing++] = bounds_of_wing(layout);
}

/* The one that comes first in the story; -1 if all are placed. */
static int first_unplaced(const struct layout *layout, const struct room_graph *graph)
{
    int first = -1;

    for (int i = 0; i < graph->count; i++)
        if (!layout->placed[i] && (first < 0 || graph->items[i].order < graph->items[first].order))
            first = i;
    return first;
}

static struct layout layout_of(struct arena *arena, const struct room_graph *graph)
{
    return (struct layout){
        .ties = ties_of(arena, graph),
        .cells = NEW_ARRAY(arena, struct cell, graph->count),
        .placed = NEW_ARRAY(arena, bool, graph->count),
        .sequence = NEW_ARRAY(arena, int, graph->count),
        .wings = NEW_ARRAY(arena, struct bounds, graph->count),
    };
}

struct cell *map_lay_out(struct arena *arena, const struct room_graph *graph)
{
    struct layout layout = layout_of(arena, graph);
    int from = 0;

    for (int room; (room = first_unplaced(&layout, graph)) >= 0;) {
        add_wing(&layout, room, (struct cell){0});
        for (const struct tie *stair; (stair = next_tie(&layout, 0, TRUST_STAIR, &from));)
            add_wing(&layout, stair->to, plus(layout.cells[from], stair->step));
    }
    return layout.cells;
}

static bool is_vacant_nearby(const struct layout *layout, struct cell cell)
{
    return abs(cell.x) <= 1 && abs(cell.y) <= 1 && is_vacant(layout, cell);
}

/* The player's neighbours must all be in the picture, even where they do not belong. Rooms beyond
 * them are there only if they fit. */
struct cell *map_lay_out_nearby(struct arena *arena, const struct room_graph *graph, bool **placed)
{
    enum { CELLS = 9 };
    struct layout layout = layout_of(arena, graph);

    place(&layout, 0, (struct cell){0});
    for (enum trust trust = TRUST_MUTUAL; trust < TRUST_STAIR; trust++)
        EACH (tie, &layout.ties[0])
            if (tie->trust == trust && !layout.placed[tie->to] && layout.count < CELLS)
                place(&layout, tie->to, nearest(&layout, tie->step, is_vacant_nearby));
    for (int i = 1; i < layout.count; i++) {
        EACH (tie, &layout.ties[layout.sequence[i]]) {
            struct cell cell = plus(*cell_at(&layout, i), tie->step);
            if (tie->trust < TRUST_STAIR && !layout.placed[tie->to] &&
                is_vacant_nearby(&layout, cell))
                place(&layout, tie->to, cell);
        }
    }
    *placed = layout.placed;
    return layout.cells;
}
