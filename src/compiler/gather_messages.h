/* Gathering the messages: every piece of wording that a story can replace by name. */
#ifndef COMPILER_GATHER_MESSAGES_H
#define COMPILER_GATHER_MESSAGES_H

#include "compiler/compilation.h"
#include "compiler/merge_files.h"

/* Adds a layer's messages to the draft's, in place of any with the same names, and leaves its
 * verbs holding only references to them. Call it before the layers are overlaid, so that a verb
 * which is then hidden still leaves its messages behind. */
void gather_messages(struct compilation *comp, const struct layer *layer);

#endif
