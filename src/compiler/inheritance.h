/* What is like what. */
#ifndef COMPILER_INHERITANCE_H
#define COMPILER_INHERITANCE_H

#include "compiler/compilation.h"

/* Gives every sketch its lineage, and settles its sort: a thing that is like a person is one. */
void inheritance_resolve(struct compilation *comp);

#endif
