/* A site's games by the hashes of their files, with a cache of the few that this process has
 * open. */
#ifndef STORE_SITE_GAME_CACHE_H
#define STORE_SITE_GAME_CACHE_H

#include "engine/game/game.h"
#include "store/gamefile/game_file.h"
#include "store/site/store.h"

struct game_cache;

/* Opens no file yet. If the store is in memory, so are the games' files. The cache is in the
 * arena, but must be closed. */
struct game_cache *games_open(struct arena *arena, struct store *store);

/* Closes every game. The cache can still be used, and will open them again. */
void games_close(struct game_cache *cache);

/* Writes a game's file, over any damaged copy of it, and returns its hash. */
const char *games_add(struct game_cache *cache, struct arena *arena, const struct package *package);

/* The same for a file that is already made. If the store is in memory, the bytes must outlast
 * the cache. */
const char *games_add_image(struct game_cache *cache, struct arena *arena, struct game_image made);

/* Within a write, removes the file unless a release or a draft needs it. The hash may be null. */
void games_discard(struct game_cache *cache, struct arena *arena, const char *hash);

/* The game and all that is read from it stay valid only until the next call on the cache, unless
 * that call opens just one other game. Raises FAULT_DAMAGED if its file is missing or has been
 * changed. */
struct game *games_get(struct game_cache *cache, struct arena *arena, const char *hash);

/* Whether the site has a file with this hash. The text need not be well formed. */
bool games_has(const struct game_cache *cache, struct arena *arena, const char *hash);

/* The size of a game's whole file, and its bytes. */
size_t games_size(struct game_cache *cache, struct arena *arena, const char *hash);
struct game_image games_image(struct game_cache *cache, struct arena *arena, const char *hash);

/* One of the story's own files within a game's, which must be there: its size, and part of it. */
size_t games_file_size(struct game_cache *cache, struct arena *arena, const char *hash,
                       const char *path);
const char *games_file_bytes(struct game_cache *cache, struct arena *arena, const char *hash,
                             const char *path, size_t start, size_t size);

#endif
