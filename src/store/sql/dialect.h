/* A site's statements and schemas are written once, in the SQL that both databases know. These mend
 * the little that PostgreSQL spells differently. */
#ifndef STORE_SQL_DIALECT_H
#define STORE_SQL_DIALECT_H

#include "base/text.h"

/* Turns each :name into $1, $2 and so on, in the order in which they first appear. */
const char *dialect_statement(struct arena *arena, const char *statement);

/* Changes the names of types, and drops what only SQLite needs. */
const char *dialect_schema(struct arena *arena, const char *schema);

#endif
