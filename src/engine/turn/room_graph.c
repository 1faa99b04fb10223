#include "engine/turn/room_graph.h"

#include "engine/turn/known_exits.h"
#include "engine/turn/map_walk.h"

struct gathering {
    struct turn_context *ctx;
    int most;
    struct room_graph graph;
    struct things rooms; /* in step with the atlas */
    int followed;        /* how many of them have their ways */
};

static int index_of(struct gathering *it, struct thing *room)
{
    struct turn_context *ctx = it->ctx;

    for (int i = 0; i < it->rooms.count; i++)
        if (it->rooms.items[i] == room)
            return i;
    if (it->rooms.count == it->most) {
        it->graph.partial = true;
        return GRAPH_BEYOND;
    }

    struct graph_room entry = {
        .id = text_copy(ctx->arena, room->id),
        .name = text_copy(ctx->arena, known_room_name(ctx->world, room)),
        .order = text_equal(room->id, game_info(ctx->game)->start) ? -1 : room->def->order,
    };
    PUSH(ctx->arena, &it->rooms, room);
    PUSH(ctx->arena, &it->graph, entry);
    return it->rooms.count - 1;
}

static void follow_exits(void *context)
{
    struct gathering *it = context;
    struct turn_context *ctx = it->ctx;
    const struct thing *room = it->rooms.items[it->followed];

    EACH (exit, &room->def->exits) {
        if (it->graph.items[it->followed].ways.count == GRAPH_MOST_WAYS)
            break;
        enum exit_knowledge known = known_exit(ctx, room, exit);
        struct graph_way way = {text_copy(ctx->arena, exit->direction), GRAPH_UNEXPLORED};
        if (known == EXIT_EXPLORED)
            way.to = index_of(it, world_thing(ctx->world, exit->to));
        if (known != EXIT_UNKNOWN)
            PUSH(ctx->arena, &it->graph.items[it->followed].ways, way);
    }
}

/* One turn's fuel pays for the whole atlas. If conditions use it up, the rest have no ways. */
static void spread_from(struct gathering *it, struct thing *room)
{
    struct mark mark = ctx_mark(it->ctx);
    struct fault fault;

    if (room)
        index_of(it, room);
    for (; it->followed < it->rooms.count; it->followed++) {
        if (fault_catch(follow_exits, it, &fault))
            continue;
        if (fault.kind != FAULT_STORY)
            fault_reraise(&fault);
        ctx_rollback(it->ctx, &mark);
        it->graph.partial = true;
    }
}

struct room_graph room_graph_build(struct arena *arena, struct world *world,
                                   const struct strings *trail, int most)
{
    struct gathering it = {.ctx = ctx_open(arena, world), .most = most};
    struct thing *here = thing_room(world_player(world));

    if (!here)
        return it.graph;
    spread_from(&it, here);
    EACH (room, &it.graph)
        if (room->name && room != it.graph.items && !ctx_ending(it.ctx))
            room->walk = text_format(arena, WALK_COMMAND "%s", room->id);
    for (int i = 0; i < trail->count && !it.graph.partial; i++)
        spread_from(&it, known_room(world, trail->items[i]));
    *world_fuel(world) = (struct fuel){0};
    return it.graph;
}
