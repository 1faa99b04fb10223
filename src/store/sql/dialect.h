/* Translates SQLite's SQL for PostgreSQL. A site's statements and schemas are written once, and
 * differ between the two only in how parameters and a few types are spelt. */
#ifndef STORE_SQL_DIALECT_H
#define STORE_SQL_DIALECT_H

#include "base/text.h"

/* Turns each :name into $1, $2 and so on, in the order in which they first appear. */
const char *dialect_statement(struct arena *arena, const char *statement);

/* Changes the names of types, and drops what only SQLite needs. */
const char *dialect_schema(struct arena *arena, const char *schema);

#endif
