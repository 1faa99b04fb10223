/* Looking for a win by one sweep after another, and going back when they lead nowhere. A hunt can
 * find a win in a large game, but can never show that there is none. */
#ifndef SOLVER_HEURISTIC_SEARCH_H
#define SOLVER_HEURISTIC_SEARCH_H

#include "solver/next_gain_search.h"

enum { HUNT_INTENT = 100, HUNT_CURIOUS = 10 };

struct heuristic_search {
    struct simulator *sim;
    int curiosity;     /* as in struct sweep_orders */
    int most_setbacks; /* after which it gives up */

    /* The rest is for heuristic_search.c alone. */
    struct {
        VEC_OF(struct checkpoint);
    } trail;
    unsigned char *shunned;
    int setbacks;
};

struct heuristic_search heuristic_begin(struct simulator *sim, const struct position *start,
                                        int curiosity);

/* Goes on until that share of the time is used, and returns a win or null. After a win, it goes on
 * to look for another. */
const struct position *heuristic_run(struct heuristic_search *heuristic, double until);

#endif
