/* Generates the grid as definitions, because at its largest it exceeds the size limit on story
 * files. */
#include "grid.h"

#include "compiler/compile.h"

const char *const grid_tour[GRID_TOUR_LENGTH] = {
    "take red ball", "north", "look",          "east",          "examine blue cube", "south",
    "inventory",     "west",  "drop red ball", "take red cube", "drop red cube",     "wait",
};

/* Ids are all of one length, so that rows are too. */
static const char *room_id(struct arena *arena, int x, int y)
{
    return text_format(arena, "r%03d_%03d", x, y);
}

static void define(struct arena *arena, struct package *package, const char *section,
                   const char *name, const char *body)
{
    PUSH(arena, &package->definitions, (struct definition){section, name, body, false});
}

static void define_room(struct arena *arena, struct package *package, int side, int x, int y)
{
    static const struct {
        const char *name;
        int x, y;
    } ways[] = {{"north", 0, -1}, {"south", 0, 1}, {"east", 1, 0}, {"west", -1, 0}};
    static const char *const colours[] = {"red", "blue"};
    static const char *const shapes[] = {"ball", "cube", "cone"};
    const char *room = room_id(arena, x, y);
    struct strings exits = {0};

    for (int i = 0; i < COUNT_OF(ways); i++) {
        int to_x = x + ways[i].x;
        int to_y = y + ways[i].y;
        if (to_x >= 0 && to_x < side && to_y >= 0 && to_y < side)
            PUSH(arena, &exits,
                 text_format(arena, "\"%s\":\"%s\"", ways[i].name, room_id(arena, to_x, to_y)));
    }
    define(arena, package, "rooms", room,
           text_format(arena, "{\"name\":\"Cell\",\"description\":\"Bare walls.\",\"exits\":{%s}}",
                       text_join(arena, &exits, ",")));
    for (int i = 0; i < GRID_THINGS_IN_A_ROOM; i++)
        define(arena, package, "things", text_format(arena, "%s_%c", room, 'a' + i),
               text_format(arena, "{\"name\":\"%s %s\",\"location\":\"%s\",\"is\":[\"portable\"]}",
                           colours[i % COUNT_OF(colours)], shapes[i / COUNT_OF(colours)], room));
}

/* Adds people along the northern edge, with every feature that an idle person can have. */
static void define_crowd(struct arena *arena, struct package *package, int side, int people)
{
    define(arena, package, "feelings", "mood",
           "{\"start\":1,\"equilibrium\":0,\"rate\":0.1,\"others\":{\"take\":0.1}}");
    define(arena, package, "behaviours", "idle", "{\"ideal\":{\"mood\":0},\"lines\":[\"Hm.\"]}");
    for (int i = 0; i < people; i++)
        define(arena, package, "people", text_format(arena, "p%d", i),
               text_format(arena, "{\"location\":\"%s\",\"behaviours\":[\"idle\"]}",
                           room_id(arena, i % side, 0)));
}

struct package grid_build(struct arena *arena, int side, int people)
{
    struct package package = {0};
    struct diagnostics diagnostics = {0};

    define(arena, &package, "story", "",
           text_format(arena, "{\"title\":\"Grid\",\"author\":\"Lamplight\",\"start\":\"%s\"}",
                       room_id(arena, side / 2, side / 2)));
    define(arena, &package, "relations", "linked", "{}");
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            define_room(arena, &package, side, x, y);
    if (people)
        define_crowd(arena, &package, side, people);
    if (!compile_definitions(arena, "grid", &package, &diagnostics))
        fault_raise(FAULT_INPUT, "%s", diagnostic_text(arena, &diagnostics.items[0]));
    return package;
}
