/* What the built-ins for lists use, when they are given a text. Places count characters, from 1. */
#ifndef ENGINE_ACTION_BUILTINS_TEXT_H
#define ENGINE_ACTION_BUILTINS_TEXT_H

#include "engine/lang/run.h"

/* The characters of a text or a number, and none for `nothing`. Any other value is a fault, which
 * names the built-in. */
const char *builtin_spelling(struct run *run, const char *builtin, struct value value);

/* Where the part first begins, or 0. */
int builtin_text_position(struct run *run, const char *builtin, struct value text,
                          struct value part);
struct value builtin_text_slice(struct run *run, struct value text, int first, int last);

#endif
