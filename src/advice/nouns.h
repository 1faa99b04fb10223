/* Nouns in the prose to which nothing answers. */
#ifndef ADVICE_NOUNS_H
#define ADVICE_NOUNS_H

#include "advice/tableau.h"

void nouns_check(const struct tableau *tableau);

#endif
