/* A search that shares nothing with the solver. It types whole lines to the engine, keeps each
 * state as the rows that a play would store, and takes two states for the same only if every row
 * is. */
#ifndef TESTS_BRUTE_FORCE_H
#define TESTS_BRUTE_FORCE_H

#include "base/text.h"
#include "engine/game/package.h"

/* What was seen to happen. Each value is the lines that led to it, divided by " | ". */
struct witness {
    const char *win;     /* or null */
    struct dict reached; /* by the id of each room entered and each thing seen */
    struct dict ran;     /* by the line number of each statement or cue of the story's that ran */
    int turns;
};

/* Plays the lines of `start`. From there it tries all of `lines` breadth first for half of `turns`
 * turns, and takes random walks for the rest. The dice have the seed 1. */
struct witness brute_force(struct package *package, const struct strings *start,
                           const struct strings *lines, int turns);

#endif
