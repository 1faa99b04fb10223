#include "engine/action/exits.h"

#include "engine/world/pathfinding.h"

static bool is_there(struct stage *stage, const struct exit *exit)
{
    return exit->to &&
           !(exit->door && thing_is(stage->world, world_thing(stage->world, exit->door), "hidden"));
}

bool exit_is_passable(struct stage *stage, const struct thing *room, const struct exit *exit)
{
    return is_there(stage, exit) && stage_holds(stage, exit->condition, room);
}

struct strings exit_list(struct stage *stage, const struct thing *room)
{
    struct mark mark = stage_mark(stage);
    struct strings directions = {0};

    if (room)
        EACH (exit, &room->mould->exits)
            if (exit->refusal ? is_there(stage, exit) : exit_is_passable(stage, room, exit))
                PUSH(stage->arena, &directions, exit->direction);
    stage_rollback(stage, &mark);
    return directions;
}

struct journey {
    struct stage *stage;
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
    struct world *world = journey->stage->world;

    return journey->is_open(journey->stage, room, exit) &&
           (journey->past_locks || !exit->door ||
            !thing_is(world, world_thing(world, exit->door), "locked"));
}

struct strings exit_route(struct stage *stage, struct thing *traveller, const struct thing *goal,
                          exit_test *is_open)
{
    struct journey journey = {stage, goal, is_open, false};
    struct search search = {.context = &journey, .is_goal = is_goal, .may_take = may_take};

    journey.past_locks = !travel_search(stage->arena, stage->world, traveller, &search);
    if (journey.past_locks)
        travel_search(stage->arena, stage->world, traveller, &search);
    return search.directions;
}
