/* What is like what. */
#ifndef COMPILER_LINEAGE_H
#define COMPILER_LINEAGE_H

#include "compiler/draft.h"

/* Gives every sketch its lineage, and settles its sort: a thing that is like a person is one. */
void lineage_trace(struct draft *draft);

#endif
