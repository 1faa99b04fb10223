/* Values of the wrong type for their attribute or variable, such as "no" where false is meant. */
#ifndef COMPILER_CHECK_TYPES_H
#define COMPILER_CHECK_TYPES_H

#include "compiler/check_code.h"

/* Records how a piece of code, read without error, uses variables and attributes, and checks the
 * literal values that it gives to attributes. */
void check_types_in_code(struct code_check *check, const struct code *code);

/* Checks the first value of every variable and attribute. All code must have been noted, and every
 * thing's qualities gathered. */
void check_types(struct compilation *comp);

#endif
