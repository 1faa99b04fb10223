/* The rows of the verbs, and the lists by which a turn finds a verb without looking at them all. */
#ifndef COMPILER_VERB_ROWS_H
#define COMPILER_VERB_ROWS_H

#include "compiler/compilation.h"

/* The verbs, and their index by word. This reads no code, for code cannot be read without them. */
void verb_rows_put(struct compilation *comp);

/* Checks the verbs' code, and indexes them by what they give and by capability. */
void verb_rows_index(struct compilation *comp);

#endif
