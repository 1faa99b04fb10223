/* A site's database brings itself forward, and is never used by a Lamplight older than it. */
#ifndef STORE_SITE_MIGRATIONS_H
#define STORE_SITE_MIGRATIONS_H

#include "store/site/connection.h"

enum { SCHEMA_VERSION = 5 };

/* The files of the steps. Step N, which makes version N, is at N - 1. */
extern const char *const migration_files[SCHEMA_VERSION];

/* Returns the version that was found in a database, or raises FAULT_NEWER. */
int migrations_check(int64_t found);

/* Within a write, takes every step that a database of this version lacks. A blank one is of
 * version 0. The keeper then records that it is of the latest. */
void migrations_run(struct store *store, int found);

_Noreturn void store_raise_foreign(void);

#endif
