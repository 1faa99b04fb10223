/* Where a site's game files are kept, each named by the hash of its content.
 *
 * They are in games/ in its folder. On PostgreSQL they are in the database, and games/ is a cache
 * of those that this machine has needed: SQLite can play only from a file. */
#ifndef STORE_SITE_GAME_STORAGE_H
#define STORE_SITE_GAME_STORAGE_H

#include "store/gamefile/game_file.h"
#include "store/site/store.h"

enum { STORAGE_HASH_DIGITS = 64 };

const char *storage_hash(struct arena *arena, struct game_image image);
bool storage_is_hash(const char *text);

/* Raises FAULT_DAMAGED unless it is a hash, so that no database can lead out of the folder. */
const char *storage_path(struct arena *arena, const char *folder, const char *hash);

/* Writes the file, replacing any copy, which may be damaged. If a write is under way, this is
 * part of it. */
void storage_put(struct store *store, struct arena *arena, const char *hash,
                 struct game_image image);

/* Writes the file to PostgreSQL alone. */
void storage_upload(struct store *store, const char *hash, struct game_image image);

bool storage_has(struct store *store, struct arena *arena, const char *hash);
struct strings storage_list(struct store *store, struct arena *arena);

/* Within a write. Returns false, and sets errno, if the file in games/ would not go. */
bool storage_remove(struct store *store, struct arena *arena, const char *hash);

/* These two return null if all is well, or else what the file is: "missing", "damaged" or
 * "unreadable". */

/* Reads the site's own copy through, and writes it to the descriptor `copy` unless that is -1. */
const char *storage_read(struct store *store, struct arena *arena, const char *hash, int copy);

/* Makes sure that the file at storage_path() has the right hash. On PostgreSQL, fetches it if
 * not. */
const char *storage_ensure_local(struct store *store, struct arena *arena, const char *hash);

/* Marks a file as one whose hash need not be checked again, until it is written to. */
void storage_mark_verified(const char *path);

#endif
