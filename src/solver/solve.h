/* The search for a win, or for a proof that there is none, on a bench that is already open. */
#ifndef SOLVER_SOLVE_H
#define SOLVER_SOLVE_H

#include "solver/exhaustive_search.h"

/* A hunt and the survey take turns until that share of the time is used. Sets *win if there is one.
 */
struct solution solve_with(struct simulator *sim, struct exhaustive_search *exhaustive,
                           double until, const struct position **win);

/* Whether a survey stands a chance of being complete. */
bool solve_is_provable(const struct simulator *sim);

#endif
