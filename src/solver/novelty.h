/* Whether a position shows anything that a sweep has not met before. */
#ifndef SOLVER_NOVELTY_H
#define SOLVER_NOVELTY_H

#include "solver/simulator.h"

/* From the most promising to the least. */
enum novelty {
    NOVELTY_ROOM,      /* the player has not been here */
    NOVELTY_FACT,      /* something is true that has not been true here */
    NOVELTY_RECENT,    /* or not with the latest finds placed just so */
    NOVELTY_INVENTORY, /* or not while holding just these things */
    NOVELTY_NONE,
};

/* The members that were most lately picked up for the first time, each plus one; or 0. */
struct recent_things {
    int entities[3];
};

/* What a sweep has met, as against the state from which it set out. */
struct novelty_table {
    struct arena *arena;
    const struct simulator *sim;
    struct state origin;
    struct recent_things recent;
    struct key_set met;
    int player;
    struct entity_group *groups;
    unsigned char *whereabouts; /* of each member, in the position that is being judged */
};

struct novelty_table novelty_begin(struct arena *arena, const struct simulator *sim,
                                   struct state origin, struct recent_things recent);

/* Judges a position, and remembers it. Each `branch` is a world apart, with its own memory. */
enum novelty novelty_of(struct novelty_table *seen, const struct position *position,
                        uint64_t branch);

/* The member that holds a cell's thing, or -1. */
int novelty_holder(const struct simulator *sim, struct state state, int cell);
int novelty_player(const struct simulator *sim);

#endif
