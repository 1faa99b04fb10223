/* The driver for PostgreSQL. Statements queue in a pipeline, and only a query waits for the server:
 * so each query is one round trip, and sql_run() is none. */
#ifndef STORE_SQL_POSTGRES_H
#define STORE_SQL_POSTGRES_H

#include "store/sql/sql.h"

/* The address is a connection string of libpq's, in either of its forms. No fault repeats it. */
void postgres_open(struct database *database, const char *address);

/* Sends what is queued, and does not wait for the answer. */
void postgres_send(struct database *database);

/* Whether the server is known to have hung up. It asks nothing of it, and never raises. */
bool postgres_is_gone(struct database *database);

#endif
