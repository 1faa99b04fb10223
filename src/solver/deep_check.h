/* The two steps of solver_deep_check() whose findings can be proved. They are declared here so that
 * tests can check those proofs without running the slower steps. */
#ifndef SOLVER_DEEP_CHECK_H
#define SOLVER_DEEP_CHECK_H

#include "solver/solve.h"

/* Adds a finding for each dead end that the exhaustive search has found. */
void deep_check_dead_ends(struct solver *solver);

/* Adds one for each room, thing, frame and line of dialogue that no search has reached. */
void deep_check_unreached(struct solver *solver);

#endif
