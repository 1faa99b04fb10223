/* Gives the engine's room_graph_build() a play's world, and the rooms that it was in lately. */
#include "site/play/play_map.h"

#include "site/play/open_play.h"

/* The engine finds rooms by following known exits, which misses any that no exit leads back to. So
 * it is also given the rooms of the latest turns, newest first. Some of those turns may have been
 * undone, and it leaves their rooms out. */
struct room_graph play_map_graph(const struct open_play *play, const char *room, int64_t earlier,
                                 struct map_limits limits)
{
    struct strings recent = {0};

    if (room) {
        PUSH(play->arena, &recent, room);
        limits.turns--;
    }
    for (int64_t id = earlier; id && limits.turns > 0; limits.turns--) {
        const char *then = store_turn_room(play->site->store, play->arena, &id);
        if (then)
            strings_add_once(play->arena, &recent, then);
    }
    return room_graph_build(play->arena, play->world, &recent, limits.rooms);
}

struct play_map play_map_read(struct site *site, struct arena *arena, const char *id,
                              struct map_limits limits)
{
    struct open_play play = {site, arena, .id = id};

    open_play_load(&play);

    struct play_map map = {.graph = play_map_graph(&play, NULL, play.row.last, limits)};
    map.loaded = world_loaded(play.world);
    store_end_read(site->store);
    return map;
}
