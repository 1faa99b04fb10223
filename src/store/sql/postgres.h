/* The driver for PostgreSQL. Statements queue in a pipeline, and only a query waits for the server:
 * so each query is one round trip, and sql_run() is none. */
#ifndef STORE_SQL_POSTGRES_H
#define STORE_SQL_POSTGRES_H

#include "store/sql/sql.h"

static inline bool text_is_postgres_uri(const char *text)
{
    return text_starts(text, "postgresql://") || text_starts(text, "postgres://");
}

/* `url` is a libpq connection string, as a URI or as key=value pairs. No fault's message quotes
 * it. */
void postgres_open(struct database *database, const char *url);

/* A query fails if the server is silent for this long, which is more than a write may wait for its
 * locks. A command that checks or copies a whole site lifts the limit for its process. */
enum { POSTGRES_SILENCE_SECONDS = 12 };
void postgres_wait_without_limit(void);

/* Queues a query, so that it shares the round trip of the next one. Once that has returned, this
 * one's rows can be read, and they are `kept`. */
struct query postgres_query_ahead(struct database *database, int statement,
                                  const struct sql_value *values, int count);

/* Sends what is queued, and does not wait for the answer. */
void postgres_send(struct database *database);

/* Whether the server has closed the connection. This sends nothing, and never raises. */
bool postgres_is_gone(struct database *database);

#endif
