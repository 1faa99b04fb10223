/* Deciding whether a lone word in braces is the verb that the template reader takes it for. */
#ifndef COMPILER_CHECK_BRACES_H
#define COMPILER_CHECK_BRACES_H

#include "compiler/check_code.h"

/* Reports each word in braces that is not a verb where it stands, in every template within a piece
 * of code that has been read without error. */
void check_braces(struct code_check *check, const struct code *code);

#endif
