/* Different things that a player has no words to choose between. */
#ifndef ADVICE_ALIKE_H
#define ADVICE_ALIKE_H

#include "advice/tableau.h"

void alike_check(const struct tableau *tableau);

#endif
