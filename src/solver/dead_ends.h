/* Finds dead ends: states in which play goes on, but the game can no longer be won. */
#ifndef SOLVER_DEAD_ENDS_H
#define SOLVER_DEAD_ENDS_H

#include "solver/exhaustive_search.h"

/* Both functions return the first position after the fatal move, in the simulator's arena. Two
 * dead ends that are entered by the same command are returned as one. */

/* The dead ends from which the search has explored every reachable state and found no win. */
struct positions dead_ends_exhaustive(struct exhaustive_search *search);

/* Likely dead ends, which are not proved. Each is a step off the path to `win` that uses a thing
 * up or keeps changing a number, and after which the heuristic search finds no win in `slice` of
 * the time. */
struct positions dead_ends_suspected(struct simulator *sim, const struct position *win,
                                     double slice, double until);

#endif
