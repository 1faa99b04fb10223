/* Replaces postgres.c in a build without libpq. Opening a site on PostgreSQL says what is
 * missing. */
#include "store/sql/postgres.h"

static _Noreturn void refuse(void)
{
    fault_raise(FAULT_UNAVAILABLE, "this Lamplight was built without PostgreSQL. Install libpq's "
                                   "headers, and configure it with --with-postgresql");
}

void postgres_open(struct database *database, const char *url)
{
    (void)database, (void)url;
    refuse();
}

struct query postgres_query_ahead(struct database *database, int statement,
                                  const struct sql_value *values, int count)
{
    (void)database, (void)statement, (void)values, (void)count;
    refuse();
}

void postgres_send(struct database *database)
{
    (void)database;
    refuse();
}

bool postgres_is_gone(struct database *database)
{
    (void)database;
    return true;
}

void postgres_wait_without_limit(void)
{
}
