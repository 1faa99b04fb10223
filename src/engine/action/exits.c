#include "engine/action/exits.h"

#include "engine/world/pathfinding.h"

static bool is_there(struct turn_context *ctx, const struct exit *exit)
{
    return exit->to &&
           !(exit->door && thing_is(ctx->world, world_thing(ctx->world, exit->door), ATTR_HIDDEN));
}

bool exit_is_passable(struct turn_context *ctx, const struct thing *room, const struct exit *exit)
{
    return is_there(ctx, exit) && ctx_holds(ctx, exit->condition, room);
}

struct strings exit_list(struct turn_context *ctx, const struct thing *room)
{
    struct mark mark = ctx_mark(ctx);
    struct strings directions = {0};

    if (room)
        EACH (exit, &room->def->exits)
            if (exit->refusal ? is_there(ctx, exit) : exit_is_passable(ctx, room, exit))
                PUSH(ctx->arena, &directions, exit->direction);
    ctx_rollback(ctx, &mark);
    return directions;
}

struct journey {
    struct turn_context *ctx;
    const struct thing *goal;
    exit_test *is_open;
    bool past_locks;
};

static bool is_goal(void *context, struct thing *room)
{
    return room == ((const struct journey *)context)->goal;
}

static bool may_take(void *context, const struct thing *room, const struct exit *exit)
{
    const struct journey *journey = context;
    struct world *world = journey->ctx->world;

    return journey->is_open(journey->ctx, room, exit) &&
           (journey->past_locks || !exit->door ||
            !thing_is(world, world_thing(world, exit->door), ATTR_LOCKED));
}

struct strings exit_route(struct turn_context *ctx, struct thing *traveller,
                          const struct thing *goal, exit_test *is_open)
{
    struct journey journey = {ctx, goal, is_open, false};
    struct path_search search = {.context = &journey, .is_goal = is_goal, .may_take = may_take};

    journey.past_locks = !path_find(ctx->arena, ctx->world, traveller, &search);
    if (journey.past_locks)
        path_find(ctx->arena, ctx->world, traveller, &search);
    return search.directions;
}
