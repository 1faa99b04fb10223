/* Looking for a win by going from one gain to the next (see next_gain_search.h), and backtracking
 * when no more can be found. It can win a large game, but can never show that there is no win. */
#ifndef SOLVER_HEURISTIC_SEARCH_H
#define SOLVER_HEURISTIC_SEARCH_H

#include "solver/next_gain_search.h"

/* Values of gain_options.wide_one_in: for finding a win, and for reaching all of a story. */
enum { WIDE_SELDOM = 100, WIDE_OFTEN = 10 };

struct heuristic_search {
    struct simulator *sim;
    struct gain_options options;
    int backtracks, most_backtracks; /* the caller may lower the limit, at which it gives up */
    VEC_OF(struct checkpoint);       /* a stack, from the start to where the search stands */
};

struct heuristic_search heuristic_begin(struct simulator *sim, const struct position *start,
                                        int wide_one_in);

/* Returns a win, or null once that share of the time is used. If it is called again after a win, it
 * looks for a different one. */
const struct position *heuristic_run(struct heuristic_search *search, double until);

#endif
