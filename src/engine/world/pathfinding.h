/* Finds the shortest way to a room. Unless `anywhere` is set, it passes only through rooms that the
 * traveller or the player has been in. It reads their exits, not their contents, and reaches at
 * most LIMIT_ROUTE_ROOMS of them. */
#ifndef ENGINE_WORLD_PATHFINDING_H
#define ENGINE_WORLD_PATHFINDING_H

#include "engine/world/thing.h"

struct path_search {
    void *context;

    /* Called for the starting room and then for each room reached, nearest first, until it returns
     * true. */
    bool (*is_goal)(void *context, struct thing *room);

    /* If this is null, every exit may be taken. */
    bool (*may_take)(void *context, const struct thing *room, const struct exit *exit);

    struct strings directions; /* the result: the way from the start to the goal */
    bool anywhere;             /* even through rooms that nobody has been in */
    bool familiar;             /* through `familiar` rooms too */
};

bool path_find(struct arena *arena, struct world *world, struct thing *traveller,
               struct path_search *search);

#endif
