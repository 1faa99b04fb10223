#include "engine/turn/room_graph.h"

#include "engine/turn/known_exits.h"
#include "engine/turn/map_walk.h"

struct gathering {
    struct stage *stage;
    int most;
    struct atlas atlas;
    struct things rooms; /* in step with the atlas */
    int followed;        /* how many of them have their ways */
};

static int index_of(struct gathering *it, struct thing *room)
{
    struct stage *stage = it->stage;

    for (int i = 0; i < it->rooms.count; i++)
        if (it->rooms.items[i] == room)
            return i;
    if (it->rooms.count == it->most) {
        it->atlas.partial = true;
        return ATLAS_BEYOND;
    }

    struct atlas_room entry = {
        .id = text_copy(stage->arena, room->id),
        .name = text_copy(stage->arena, landmark_name(stage->world, room)),
        .order = text_equal(room->id, game_facts(stage->game)->start) ? -1 : room->mould->order,
    };
    PUSH(stage->arena, &it->rooms, room);
    PUSH(stage->arena, &it->atlas, entry);
    return it->rooms.count - 1;
}

static void follow_exits(void *context)
{
    struct gathering *it = context;
    struct stage *stage = it->stage;
    const struct thing *room = it->rooms.items[it->followed];

    EACH (exit, &room->mould->exits) {
        if (it->atlas.items[it->followed].ways.count == ATLAS_MOST_WAYS)
            break;
        enum landmark_exit known = landmark_exit(stage, room, exit);
        struct atlas_way way = {text_copy(stage->arena, exit->direction), ATLAS_UNEXPLORED};
        if (known == LANDMARK_OPEN)
            way.to = index_of(it, world_thing(stage->world, exit->to));
        if (known != LANDMARK_UNKNOWN)
            PUSH(stage->arena, &it->atlas.items[it->followed].ways, way);
    }
}

/* One turn's fuel pays for the whole atlas. If conditions use it up, the rest have no ways. */
static void spread_from(struct gathering *it, struct thing *room)
{
    struct mark mark = stage_mark(it->stage);
    struct fault fault;

    if (room)
        index_of(it, room);
    for (; it->followed < it->rooms.count; it->followed++) {
        if (fault_catch(follow_exits, it, &fault))
            continue;
        if (fault.kind != FAULT_STORY)
            fault_pass_on(&fault);
        stage_rollback(it->stage, &mark);
        it->atlas.partial = true;
    }
}

struct atlas atlas_take(struct arena *arena, struct world *world, const struct strings *trail,
                        int most)
{
    struct gathering it = {.stage = stage_open(arena, world), .most = most};
    struct thing *here = thing_room(world_player(world));

    if (!here)
        return it.atlas;
    spread_from(&it, here);
    EACH (room, &it.atlas)
        if (room->name && room != it.atlas.items && !stage_ending(it.stage))
            room->walk = text_format(arena, WALK_COMMAND "%s", room->id);
    for (int i = 0; i < trail->count && !it.atlas.partial; i++)
        spread_from(&it, landmark_room(world, trail->items[i]));
    *world_fuel(world) = (struct fuel){0};
    return it.atlas;
}
