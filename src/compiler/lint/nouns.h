/* Nouns in the prose to which nothing answers. */
#ifndef COMPILER_LINT_NOUNS_H
#define COMPILER_LINT_NOUNS_H

#include "compiler/lint/tableau.h"

void nouns_check(const struct tableau *tableau);

#endif
