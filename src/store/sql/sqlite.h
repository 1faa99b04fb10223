/* The driver for SQLite. A database's handle is a `sqlite3 *`, and a query's statement a
 * `sqlite3_stmt *`. */
#ifndef STORE_SQL_SQLITE_H
#define STORE_SQL_SQLITE_H

#include <sqlite3.h>

#include "store/sql/sql.h"

/* For a process that will answer one request and end. Call it before opening any database. */
void sqlite_expect_one_request(void);

/* Spares SQLite its mutexes. This too must come before any database is opened. */
void sqlite_expect_one_thread(void);

void sqlite_open(struct database *database, const char *name, int flags);

/* Opens a file that will not change: read-only, with no locks and no files beside it. */
void sqlite_open_immutable(struct database *database, struct arena *arena, const char *path);

/* Opens a database that is in memory, read-only. The bytes are not copied. */
void sqlite_open_bytes(struct database *database, const char *bytes, size_t size);

/* Raises the fault that suits a result, unless that is SQLITE_OK. */
void sqlite_check(const struct database *database, int result);

#endif
