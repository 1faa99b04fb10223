/* Checks and writes the rows of variables, tables and relations, and the index of kinds. */
#ifndef COMPILER_DATA_ROWS_H
#define COMPILER_DATA_ROWS_H

#include "compiler/compilation.h"

/* It also decides which keys of maps are things, so it must come before any value is written. */
void data_rows_put(struct compilation *comp);

/* Lists the things of each kind. Inheritance must have been resolved. */
void data_rows_put_kinds(struct compilation *comp);

#endif
