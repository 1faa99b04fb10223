#include "site/play/play_map.h"

#include "site/play/open_play.h"

struct reading {
    struct visit visit;
    struct map_limits reach;
    struct play_map explored;
};

/* The rooms of the latest turns, newest first. Some may have been undone: the atlas leaves those
 * out. */
static struct strings trail_of(const struct visit *visit, int turns)
{
    struct strings trail = {0};

    for (int64_t id = visit->play.last; id && turns > 0; turns--) {
        struct stored_turn turn = store_turn(visit->site->store, visit->arena, id);
        if (turn.room)
            strings_add_once(visit->arena, &trail, turn.room);
        id = turn.previous;
    }
    return trail;
}

struct room_graph play_map_graph(const struct visit *visit, struct map_limits reach)
{
    struct strings trail = trail_of(visit, reach.turns);

    return room_graph_build(visit->arena, visit->world, &trail, reach.rooms);
}

static void read_atlas(void *context)
{
    struct reading *reading = context;
    struct visit *visit = &reading->visit;

    visit_open(visit);
    reading->explored.graph = play_map_graph(visit, reading->reach);
    reading->explored.loaded = world_loaded(visit->world);
    store_end_read(visit->site->store);
}

struct play_map play_map_read(struct site *site, struct arena *arena, const char *play,
                              struct map_limits reach)
{
    struct reading reading = {.visit = {.site = site, .arena = arena, .id = play}, .reach = reach};

    site_guard(site, read_atlas, &reading);
    return reading.explored;
}
