/* The inside of a site, for the files of play/ and author/ alone. */
#ifndef SITE_PLAY_SITE_INTERNAL_H
#define SITE_PLAY_SITE_INTERNAL_H

#include "site/play/site.h"
#include "store/site/game_cache.h"
#include "store/site/store.h"

struct site {
    struct arena arena;
    struct store *store;
    struct game_cache *games;
};

/* Runs work(context). If that raises a fault, makes the site ready for its next call, and passes
 * the fault on. */
void site_guard(struct site *site, void (*work)(void *context), void *context);

/* The rest must be called under the guard. */

/* The release that new plays get: of the testers' link, or if that is null of the public game.
 * Raises FAULT_NOT_FOUND or FAULT_GONE. */
struct release site_current_release(struct site *site, struct arena *arena, const char *slug,
                                    const char *link);

/* Raises FAULT_GONE unless it is good. */
void site_check_status(enum release_status status);

/* Within a write, gives a file on the shelf to the public; or to the game's testers, if `link` is
 * not null. Plays that have begun stay on their own release. */
struct release site_add_release(struct site *site, struct arena *arena, struct stored_game *game,
                                const char *hash, const char *link);

#endif
