/* Rates a position by whether it shows anything that the current next-gain search has not seen.
 * A position with no novelty is not explored, which is what keeps that search small. */
#ifndef SOLVER_NOVELTY_H
#define SOLVER_NOVELTY_H

#include "solver/simulator.h"

/* From the most promising to the least. */
enum novelty {
    NOVELTY_ROOM,      /* the player has not been in this room */
    NOVELTY_FACT,      /* something is true that has not yet been true in this room */
    NOVELTY_RECENT,    /* the recent things or the story's numbers are new for this room */
    NOVELTY_INVENTORY, /* the inventory is new for this room, or a fact is new with it */
    NOVELTY_NONE,
};

enum { RECENT_THINGS = 3 };

/* The things most recently picked up for the first time, newest first. Each is an entity index
 * plus one, or 0. */
struct recent_things {
    int entities[RECENT_THINGS];
};

/* What one search has seen. Only differences from `origin`, its first state, are considered. */
struct novelty_table {
    struct arena *arena;
    const struct simulator *sim;
    struct state origin;
    struct recent_things recent;
    struct key_set met;
    struct ints *groups; /* for each group of related things, those that have ever been held */
    unsigned char *whereabouts; /* by entity, in the position that is being rated */
};

struct novelty_table novelty_begin(struct arena *arena, const struct simulator *sim,
                                   struct state origin, struct recent_things recent);

/* Rates a position, and remembers it. Positions are compared only with those of the same
 * `branch`. */
enum novelty novelty_of(struct novelty_table *seen, const struct position *position,
                        uint64_t branch);

#endif
