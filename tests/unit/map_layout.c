/* Laying out room graphs, which are written here as "a east b, b west a": each room is a letter. */
#include "unit.h"

#include "web/map/map_layout.h"

static struct room_graph graph_of(const char *text)
{
    struct strings ways = text_split(arena, text, ",");
    struct room_graph graph = {0};

    EACH (way, &ways) {
        struct strings words = text_split(arena, *way, " ");
        int from = *words.items[0] - 'a';
        int to = *words.items[2] - 'a';
        while (!graph.items || graph.count <= from || graph.count <= to)
            PUSH(arena, &graph, (struct graph_room){.order = graph.count});
        PUSH(arena, &graph.items[from].ways, (struct graph_way){words.items[1], to, NULL});
    }
    return graph;
}

/* Each room's cell, as it lies from the first room's. */
static const char *cells_of(const struct room_graph *graph)
{
    const struct map_cell *cells = map_lay_out(arena, graph);
    struct strings texts = {0};

    for (int i = 0; i < graph->count; i++)
        PUSH(arena, &texts,
             text_format(arena, "%d,%d,%d", cells[i].x - cells->x, cells[i].y - cells->y,
                         cells[i].level));
    return text_join(arena, &texts, " ");
}

static const struct {
    const char *ways, *cells;
} shapes[] = {
    {"a east b, b west a, b south c, c north b, c northwest a", "0,0,0 1,0,0 1,1,0"},
    {"a fore b, b aft a, a port c, c starboard a", "0,0,0 0,-1,0 -1,0,0"},

    /* One-way passages, out of the first room and into it. */
    {"a north b, c east a", "0,0,0 0,-1,0 -1,0,0"},

    /* A passage that turns a corner. */
    {"a north b, b west a", "0,0,0 1,-1,0"},

    /* Two rooms want one cell, so the passage from a to b is stretched. */
    {"a east b, b west a, a south c, c north a, b south d, d north b, c east e, e west c, "
     "e east d, d west e",
     "0,0,0 2,0,0 0,1,0 2,1,0 1,1,0"},

    /* Exits that have an opposite exit back outrank one that does not. */
    {"a east c, a south b, b north a, b south c, c north b", "0,0,0 0,1,0 0,2,0"},

    {"a in b, b out a, a east c, c west a", "0,0,0 0,1,0 1,0,0"},
    {"a east b, b up c, c west d, a down e", "0,0,0 1,0,0 1,0,1 0,0,1 0,0,-1"},

    /* A slope that can also be walked along is on one level. */
    {"a up b, a north b, b south a", "0,0,0 0,-1,0"},

    /* Rooms that nothing joins. */
    {"a north a, b south b", "0,0,0 1,0,0"},
};

TEST_EACH(rooms_lie_as_their_ways_say, shapes)
{
    struct room_graph graph = graph_of(shapes[row].ways);

    ck_assert_str_eq(cells_of(&graph), shapes[row].cells);
}

TEST(the_small_map_has_every_neighbour_and_what_else_fits)
{
    struct room_graph graph =
        graph_of("a east b, b west a, a in c, a south d, d north a, b east e, "
                 "b north f, a up g");
    bool *placed = NULL;
    const struct map_cell *cells = map_lay_out_nearby(arena, &graph, &placed);
    struct buffer out = {.arena = arena};

    for (int i = 0; i < graph.count; i++)
        if (placed[i])
            buffer_format(&out, "%c%d,%d ", 'a' + i, cells[i].x, cells[i].y);
    ck_assert_str_eq(buffer_text(&out), "a0,0 b1,0 c1,1 d0,1 f1,-1 ");
}

static struct room_graph maze(int rooms, int ways, unsigned seed)
{
    struct strings directions = text_split(
        arena, "north south east west northeast southwest northwest southeast up down in out", " ");
    struct room_graph graph = {0};

    for (int i = 0; i < rooms; i++) {
        PUSH(arena, &graph, (struct graph_room){.order = i});
        for (int way = 0; way < ways; way++) {
            seed = seed * 1103515245 + 12345;
            PUSH(arena, &graph.items[i].ways,
                 (struct graph_way){directions.items[(seed >> 8) % 12], (int)(seed >> 16) % rooms,
                                    NULL});
        }
    }
    return graph;
}

TEST_REPEATED(no_two_rooms_of_a_maze_share_a_cell, 6)
{
    struct room_graph graph = maze(150, row * row / 2, (unsigned)row);
    struct strings cells = text_split(arena, cells_of(&graph), " ");

    ck_assert_int_eq(cells.count, 150);
    for (int i = 0; i < cells.count; i++)
        ck_assert_int_eq(strings_find(&cells, cells.items[i]), i);
}

/* A graph begins with the player's room, so its order changes at every step. */
TEST_REPEATED(the_order_of_the_graph_moves_no_room, 4)
{
    enum { LAST = 39 };
    struct room_graph graph = maze(LAST + 1, row + 1, 7);
    struct room_graph backwards = {0};

    for (int i = LAST; i >= 0; i--) {
        PUSH(arena, &backwards, (struct graph_room){.order = i});
        EACH (way, &graph.items[i].ways)
            PUSH(arena, &backwards.items[LAST - i].ways,
                 (struct graph_way){way->direction, LAST - way->to, NULL});
    }

    const struct map_cell *one = map_lay_out(arena, &graph);
    const struct map_cell *other = map_lay_out(arena, &backwards);
    for (int i = 0; i <= LAST; i++)
        ck_assert_mem_eq(&one[i], &other[LAST - i], sizeof *one);
}
