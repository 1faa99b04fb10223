/* Keeps the places of alternatives, such as {one of}…{cycling}. A place is an attribute of the
 * story, or of the thing whose text it is. So it is rolled back, undone, saved and carried into a
 * new release like any other state. */
#ifndef ENGINE_ACTION_ALTERNATIVES_H
#define ENGINE_ACTION_ALTERNATIVES_H

#include "engine/action/turn_context.h"

/* The callback of `struct run_host`. It moves the alternative on only while `flags.showing` is set,
 * and records the move in that printout. */
int alternatives_pick(struct run *run, const struct alternative *alternative, const char *self);

/* Makes a printout's moves again, for one that is shown although its action was rolled back. */
void alternatives_redo(struct turn_context *ctx, const struct printout *printout);

#endif
