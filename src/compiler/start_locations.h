/* What is in what, when play begins. */
#ifndef COMPILER_START_LOCATIONS_H
#define COMPILER_START_LOCATIONS_H

#include "compiler/compilation.h"

/* Gives every sketch its holder. Faults or no faults, they then form trees of bounded depth.
 * Returns the room in which play begins, or null. */
const struct thing_source *start_locations_resolve(struct compilation *comp,
                                                   struct source_pos facts);

#endif
