/* Playing the opening of a game that has just been built, to see that a play of it can begin. */
#ifndef COMPILER_CHECK_OPENING_H
#define COMPILER_CHECK_OPENING_H

#include "compiler/compilation.h"
#include "compiler/merge_files.h"

/* Reports the first fault met in the intro, the setup, the first room or the opening turn. The
 * draft must have all its rows, and no errors. */
void check_opening(struct compilation *comp, const struct layer *story);

#endif
