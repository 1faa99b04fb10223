/* Looking for a win by one sweep after another, and going back when they lead nowhere. A hunt can
 * find a win in a large game, but can never show that there is none. */
#ifndef SOLVER_HEURISTIC_SEARCH_H
#define SOLVER_HEURISTIC_SEARCH_H

#include "solver/next_gain_search.h"

enum { WIDE_SELDOM = 100, WIDE_OFTEN = 10 };

struct heuristic_search {
    struct simulator *sim;
    int wide_one_in;     /* as in struct gain_options */
    int most_backtracks; /* after which it gives up */

    /* The rest is for heuristic_search.c alone. */
    struct {
        VEC_OF(struct checkpoint);
    } checkpoints;
    unsigned char *avoided;
    int backtracks;
};

struct heuristic_search heuristic_begin(struct simulator *sim, const struct position *start,
                                        int wide_one_in);

/* Goes on until that share of the time is used, and returns a win or null. After a win, it goes on
 * to look for another. */
const struct position *heuristic_run(struct heuristic_search *heuristic, double until);

#endif
