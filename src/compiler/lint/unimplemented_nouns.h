/* Nouns in the prose to which nothing answers. */
#ifndef COMPILER_LINT_UNIMPLEMENTED_NOUNS_H
#define COMPILER_LINT_UNIMPLEMENTED_NOUNS_H

#include "compiler/lint/initial_state.h"

void lint_nouns(const struct initial_state *state);

#endif
