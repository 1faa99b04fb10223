/* The parts of the deep check that can be proved, for a survey that has gone as far as it will. */
#ifndef SOLVER_DEEP_CHECK_H
#define SOLVER_DEEP_CHECK_H

#include "solver/exhaustive_search.h"

/* The steps from a state that can be won to one that cannot. */
void deep_check_dead_ends(struct deep_check *check, struct exhaustive_search *exhaustive);

/* The rooms, things, frames and lines that no search on the survey's bench has met. */
void deep_check_unreached(struct deep_check *check, const struct exhaustive_search *exhaustive);

#endif
