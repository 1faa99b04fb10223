/* A thing's attributes, however they were written and whomever they came from. */
#ifndef COMPILER_ATTRIBUTES_H
#define COMPILER_ATTRIBUTES_H

#include "compiler/compilation.h"

/* Brings `is`, `has`, `name` and the like together as the sketch's own qualities. */
void attributes_gather(struct compilation *comp, struct thing_source *thing);

/* The rest take inheritance into account, and so need every sketch to have been gathered. */

/* Null if neither the thing nor any ancestor sets it. */
const struct attr_source *attributes_find(const struct thing_source *thing, const char *key);
bool attributes_is_set(const struct thing_source *thing, const char *key);

/* Adds `has` to the row that is being written. */
void attributes_add(struct compilation *comp, const struct thing_source *thing);

#endif
