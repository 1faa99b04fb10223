/* A breadth-first search. The array of steps is both its queue and its record of how it got
 * there. */
#include "engine/world/pathfinding.h"

#include "engine/world/scope.h"

/* A room that has been reached, and how. */
struct path_step {
    struct thing *room;
    int from; /* the index of the step before */
    const char *direction;
};

static void retrace(struct arena *arena, const struct path_step *steps, int last,
                    struct strings *directions)
{
    for (int at = last; at > 0; at = steps[at].from)
        PUSH(arena, directions, NULL);
    for (int at = last, place = directions->count; at > 0; at = steps[at].from)
        directions->items[--place] = steps[at].direction;
}

bool path_find(struct arena *arena, struct world *world, struct thing *traveller,
               struct path_search *search)
{
    VEC(struct path_step) steps = {0};
    struct dict reached = {0};
    struct thing *start = thing_room(traveller);

    if (!start)
        return false;
    PUSH(arena, &steps, (struct path_step){.room = start});
    dict_put(arena, &reached, start->id, start);
    for (int at = 0; at < steps.count; at++) {
        struct thing *room = steps.items[at].room;
        if (search->is_goal(search->context, room)) {
            retrace(arena, steps.items, at, &search->directions);
            return true;
        }
        if (at > 0 && !search->anywhere && !scope_has_seen(world, world_player(world), room) &&
            !scope_has_seen(world, traveller, room) &&
            !(search->familiar && thing_is(world, room, ATTR_FAMILIAR)))
            continue;
        EACH_EXIT (exit, room) {
            fuel_burn(world_fuel(world), 1);
            if (!exit->to || steps.count == LIMIT_ROUTE_ROOMS || dict_find(&reached, exit->to) ||
                (search->may_take && !search->may_take(search->context, room, exit)))
                continue;
            dict_put(arena, &reached, exit->to, room);
            PUSH(arena, &steps,
                 (struct path_step){world_thing(world, exit->to), at, exit->direction});
        }
    }
    return false;
}
