/* What a person senses by way of the `senses` of exits, rooms and things: the next room, the view
 * from a window, the voice on a telephone. It is worked out when it is asked for, and nothing is
 * stored. What is sensed passes no senses on, so the cost does not grow with the world. */
#ifndef ENGINE_WORLD_SENSES_H
#define ENGINE_WORLD_SENSES_H

#include "engine/world/thing.h"

/* A room or a thing that an entry of `senses` leads to now. */
struct sense_link {
    struct thing *target;
    struct thing *through; /* what has the entry; for an exit, its door or null */
    const char *direction; /* of an exit that leads to the target, or null */
    unsigned senses;
    bool unlisted;
};

struct sensed {
    VEC(struct sense_link) links;
    struct things
        things;         /* the targets and what is sensed in them, less all that is in plain view */
    struct dict senses; /* of unsigned, by id: those that reach each, in plain view or not */
};

/* Empty, at no cost, in a game that has no `senses`. */
const struct sensed *senses_of(struct world *world, struct thing *person);

/* The senses by which links reach a thing. */
unsigned senses_reaching(struct world *world, struct thing *person, const struct thing *thing);

/* Whether the person knows of a thing only by way of a link, and cannot touch it. */
bool senses_is_distant(struct world *world, struct thing *person, struct thing *thing);

#endif
