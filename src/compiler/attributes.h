/* A thing's attributes, however they were written and whomever they came from. */
#ifndef COMPILER_ATTRIBUTES_H
#define COMPILER_ATTRIBUTES_H

#include "compiler/compilation.h"

/* Brings `is`, `has`, `name` and the like together as the sketch's own qualities. */
void qualities_gather(struct draft *draft, struct sketch *sketch);

/* The rest take inheritance into account, and so need every sketch to have been gathered. */

/* Null if neither the thing nor any ancestor sets it. */
const struct quality *qualities_find(const struct sketch *sketch, const char *key);
bool qualities_hold(const struct sketch *sketch, const char *key);

/* Adds `has` to the row that is being written. */
void qualities_add(struct draft *draft, const struct sketch *sketch);

#endif
