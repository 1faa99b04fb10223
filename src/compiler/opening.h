/* Playing the opening of a game that has just been built, to see that a play of it can begin. */
#ifndef COMPILER_OPENING_H
#define COMPILER_OPENING_H

#include "compiler/draft.h"
#include "compiler/layer.h"

/* Reports the first fault met in the intro, the setup, the first room or the opening turn. The
 * draft must have all its rows, and no errors. */
void opening_check(struct draft *draft, const struct layer *story);

#endif
