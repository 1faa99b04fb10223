/* The rows of the rooms, things, people and kinds. */
#ifndef COMPILER_THING_ROWS_H
#define COMPILER_THING_ROWS_H

#include "compiler/compilation.h"

/* Checks each sketch and writes its row. Its lineage and its holder must be known. */
void thing_rows_put(struct compilation *comp);

#endif
