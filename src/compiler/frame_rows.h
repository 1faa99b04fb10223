/* Frames, with each `match` read by the game's own grammar into a pattern. */
#ifndef COMPILER_FRAME_ROWS_H
#define COMPILER_FRAME_ROWS_H

#include "compiler/compilation.h"

/* Each checks its frames, and leaves out the faulty ones. */

/* Adds a thing's frames, if it has any, to the row that is being written. */
void frame_rows_add(struct compilation *comp, const struct yaml_node *frames);

/* The frames that belong to no thing, filed by verb. */
void frame_rows_put(struct compilation *comp);

#endif
