/* Different things that a player has no words to choose between. */
#ifndef COMPILER_LINT_ALIKE_H
#define COMPILER_LINT_ALIKE_H

#include "compiler/lint/tableau.h"

void alike_check(const struct tableau *tableau);

#endif
