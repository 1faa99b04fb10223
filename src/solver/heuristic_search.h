/* Looking for a win by one sweep after another, and going back when they lead nowhere. A hunt can
 * find a win in a large game, but can never show that there is none. */
#ifndef SOLVER_HEURISTIC_SEARCH_H
#define SOLVER_HEURISTIC_SEARCH_H

#include "solver/next_gain_search.h"

enum { HUNT_INTENT = 100, HUNT_CURIOUS = 10 };

struct hunt {
    struct bench *bench;
    int curiosity;     /* as in struct sweep_orders */
    int most_setbacks; /* after which it gives up */

    /* The rest is for heuristic_search.c alone. */
    struct {
        VEC_OF(struct foothold);
    } trail;
    unsigned char *shunned;
    int setbacks;
};

struct hunt hunt_begin(struct bench *bench, const struct position *start, int curiosity);

/* Goes on until that share of the time is used, and returns a win or null. After a win, it goes on
 * to look for another. */
const struct position *hunt_on(struct hunt *hunt, double until);

#endif
