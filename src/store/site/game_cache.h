/* The shelf: a site's games by the hashes of their files, and the few that this process has open.
 */
#ifndef STORE_SITE_GAME_CACHE_H
#define STORE_SITE_GAME_CACHE_H

#include "engine/game/game.h"
#include "store/gamefile/game_file.h"
#include "store/site/store.h"

struct shelf;

/* Touches nothing yet. If the store is in memory, so are the files. The shelf lives in the
 * arena, but must be closed. */
struct shelf *shelf_open(struct arena *arena, struct store *store);

/* Closes every game. The shelf can still be used, and will open them again. */
void shelf_close(struct shelf *shelf);

/* Writes a game's file, over any damaged copy of it, and returns its hash. */
const char *shelf_add(struct shelf *shelf, struct arena *arena, const struct package *package);

/* The same for one that is made already. With no folder, its bytes must outlast the shelf. */
const char *shelf_add_image(struct shelf *shelf, struct arena *arena, struct game_image made);

/* Within a write, removes the file unless a release or a draft needs it. The hash may be null. */
void shelf_discard(struct shelf *shelf, struct arena *arena, const char *hash);

/* The game, and all that is read from it, is good only until the next call on this shelf, unless
 * that opens one other game. Raises FAULT_DAMAGED if its file is missing or has been changed. */
struct game *shelf_game(struct shelf *shelf, struct arena *arena, const char *hash);

/* Whether any text at all is the hash of a file that the site has. */
bool shelf_has(const struct shelf *shelf, struct arena *arena, const char *hash);

/* The size of a game's whole file, and its bytes. */
size_t shelf_size(struct shelf *shelf, struct arena *arena, const char *hash);
struct game_image shelf_image(struct shelf *shelf, struct arena *arena, const char *hash);

/* One of the story's own files within a game's, which must be there: its size, and part of it. */
size_t shelf_file_size(struct shelf *shelf, struct arena *arena, const char *hash,
                       const char *path);
const char *shelf_file_bytes(struct shelf *shelf, struct arena *arena, const char *hash,
                             const char *path, size_t start, size_t size);

#endif
