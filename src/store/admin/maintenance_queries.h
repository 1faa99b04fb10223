/* Queries over a whole site, for `lamplight verify`, `lamplight prune` and /health. They can all
 * be run while the site is being served. */
#ifndef STORE_ADMIN_MAINTENANCE_QUERIES_H
#define STORE_ADMIN_MAINTENANCE_QUERIES_H

#include "store/site/store.h"

/* Raises a fault unless the database can be read, and it and its folder could be written. */
void store_check_health(struct store *store);

/* A game file that a release or a draft needs. */
struct needed_file {
    const char *hash, *slug;
    int release; /* its number, or 0 if only a draft needs it */
};

struct needed_files {
    VEC_OF(struct needed_file);
};

struct needed_files store_needed_files(struct store *store, struct arena *arena);

/* Sets *key to the next play that has any deltas, or returns false. Begin with INT64_MIN. */
bool store_next_play(struct store *store, int64_t *key);

/* What SQLite finds wrong with plays.db; and the rows that name a release or a play which is not
 * there. Each is a sentence. */
struct strings store_corruption(struct store *store, struct arena *arena);
struct strings store_dangling_rows(struct store *store, struct arena *arena);

/* Within a read. Raises FAULT_DAMAGED, saying how, unless the play's rows agree with one another.
 * Returns the number of its turns, which is 0 if there is no such play. */
int64_t store_verify_play(struct store *store, struct arena *arena, int64_t key);

/* When a play's latest turn was played, or 0 if that turn is lost. */
int64_t store_last_played(struct store *store, const struct stored_play *play);

#endif
