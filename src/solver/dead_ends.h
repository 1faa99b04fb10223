/* Ways into states in which play goes on but can no longer be won. */
#ifndef SOLVER_DEAD_ENDS_H
#define SOLVER_DEAD_ENDS_H

#include "solver/exhaustive_search.h"

/* Each of these gives the first position past the point of no return, once for each last command,
 * kept in the bench's arena. */

/* Those from which the survey explored every state, and found no win. */
struct positions dead_ends_exhaustive(struct exhaustive_search *exhaustive);

/* Steps off the way to a win that use a thing up or run up a count, and after which a hunt finds no
 * win in `slice` of the time. They are suspicions, not proofs. */
struct positions dead_ends_suspected(struct simulator *sim, const struct position *win,
                                     double slice, double until);

#endif
