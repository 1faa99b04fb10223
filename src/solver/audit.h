/* The parts of the deep check that can be proved, for a survey that has gone as far as it will. */
#ifndef SOLVER_AUDIT_H
#define SOLVER_AUDIT_H

#include "solver/survey.h"

/* The steps from a state that can be won to one that cannot. */
void audit_add_dead_ends(struct audit *audit, struct survey *survey);

/* The rooms, things, frames and lines that no search on the survey's bench has met. */
void audit_add_unmet(struct audit *audit, const struct survey *survey);

#endif
