/* Reads a room's description for what it says lies in each direction, as in "to the south a lane
 * drops into the village". */
#ifndef ENGINE_PARSER_ROOM_PROSE_H
#define ENGINE_PARSER_ROOM_PROSE_H

#include "engine/game/tokenizer.h"
#include "engine/world/thing.h"

/* A run of words between marks and conjunctions, with the exits that it speaks of. */
struct prose_clause {
    int from, to;
    struct strings ways;
};

struct room_prose {
    const char *text;
    struct words words;
    VEC(struct prose_clause) clauses;
};

/* A room's description as it reads now. Empty if the person is there and cannot see it, or is
 * elsewhere and it has not been visited. The room may be null. */
struct room_prose room_prose_read(struct arena *arena, struct world *world, struct thing *person,
                                  struct thing *room);

/* The directions of all the exits that the description ties to a phrase. */
struct strings room_prose_ways(struct arena *arena, const struct room_prose *prose,
                               const struct word *words, int count);

/* The same for any of the names of a thing. */
struct strings room_prose_ways_to(struct arena *arena, struct world *world,
                                  const struct room_prose *prose, struct thing *thing);

#endif
