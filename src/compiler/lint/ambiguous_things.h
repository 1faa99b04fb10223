/* Different things that a player has no words to choose between. */
#ifndef COMPILER_LINT_AMBIGUOUS_THINGS_H
#define COMPILER_LINT_AMBIGUOUS_THINGS_H

#include "compiler/lint/initial_state.h"

void lint_ambiguous_things(const struct initial_state *state);

#endif
