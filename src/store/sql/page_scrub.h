/* Keeps stale copies of rows out of an SQLite file.
 *
 * PRAGMA secure_delete overwrites a row when it is deleted. But when SQLite moves rows from one
 * page to another, it can leave old copies of them in the unused middle of a page, and those
 * outlast the row. This zeroes that space in each page on its way to the file. */
#ifndef STORE_SQL_PAGE_SCRUB_H
#define STORE_SQL_PAGE_SCRUB_H

#include "store/sql/sqlite.h"

/* The database must not use auto_vacuum, whose pages cannot be told from those of a table. The
 * arena must last as long as the connection. */
void page_scrub_install(struct database *database, struct arena *arena);

#endif
