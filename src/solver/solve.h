/* Searching for a win, or for a proof that there is none, by running the exhaustive and the
 * heuristic search in turn. solver_solve() does only that, and the deep check begins with it. */
#ifndef SOLVER_SOLVE_H
#define SOLVER_SOLVE_H

#include "solver/exhaustive_search.h"

/* One run of the solver on one game. It points into itself, so it must not be copied. */
struct solver {
    struct simulator sim;
    struct exhaustive_search exhaustive;
    const struct position *win; /* or null */
    struct solution solution;
    struct deep_findings findings; /* of the deep check */
};

/* `whole_graph` is as in struct exhaustive_search. */
void solver_open(struct solver *solver, struct arena *arena, struct package *package,
                 struct solver_options options, bool whole_graph);
void solver_close(struct solver *solver);

/* Sets `solution` and `win`, searching until that share of the time is used. */
void solver_seek_win(struct solver *solver, double until);

/* The most rooms, things and people for which the exhaustive search gets most of the time. */
enum { MOST_ENTITIES_FOR_PROOF = 30 };

#endif
