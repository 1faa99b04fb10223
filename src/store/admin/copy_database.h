/* Copying a site's whole database: to a file, or to PostgreSQL. */
#ifndef STORE_ADMIN_COPY_DATABASE_H
#define STORE_ADMIN_COPY_DATABASE_H

#include "store/site/store.h"

/* Writes the database, as it is at one moment, to a new plays.db in a folder. It takes no lock, and
 * changes nothing in the site. The copy is one file, with no log, until it is made servable. */
void copy_snapshot(struct store *store, struct arena *arena, const char *folder);
void copy_make_servable(struct store *store);

/* A move to PostgreSQL. This opens the database, which must be empty, in a write that hides all
 * that is put there until the move ends. The store that it is given must be new, and closed
 * afterwards. */
void copy_begin_move(struct store *to, const char *url);

/* With `from` in a write, so that no row can change: copies its rows, commits them, and points its
 * folder at them. Its workers then follow. Returns how many rows there were. */
int64_t copy_end_move(struct store *from, struct store *to, struct arena *arena);

#endif
