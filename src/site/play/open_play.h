/* A visit: one call's look at one play. It finds the play by its id, and opens its game and its
 * world. All of this runs under site_guard(). */
#ifndef SITE_PLAY_OPEN_PLAY_H
#define SITE_PLAY_OPEN_PLAY_H

#include "engine/world/world.h"
#include "site/play/play_history.h"
#include "site/play/site_internal.h"

struct visit {
    struct site *site;
    struct arena *arena;
    const char *id;
    const char *pass; /* in place of the id, for a visit that only reads */

    struct stored_play play;
    struct release release;
    struct game *game;
    struct delta_source deltas; /* as they are stored */
    struct world *world;
};

/* Makes up a new play of site_current_release(), id and all. It is not stored until its opening is
 * committed. */
void visit_new(struct visit *visit, const char *slug, const char *link);

/* The same, of the release that the visit already has. */
void visit_new_of_release(struct visit *visit);

/* Begins a read of the store, which the caller ends, and finds the play that `id` or `pass` names.
 * If there is none, the first returns false and the second raises FAULT_NOT_FOUND. */
bool visit_seek(struct visit *visit);
void visit_find(struct visit *visit);

/* Raises FAULT_NOT_FOUND unless the turn is one of the play's. */
void visit_check_turn(const struct visit *visit, int64_t turn);

/* The pass of the play that was found; or null if its player has stopped sharing it. */
const char *visit_pass(const struct visit *visit);

/* The id that `id` would become if its secret were replaced by whoever knows `proof`. The same two
 * always give the same id, so a request to replace it can be repeated. Null if `id` is no id. */
const char *visit_next_id(const struct visit *visit, const char *proof);

/* Stores that id's secret as the play's own. */
void visit_take_id(struct visit *visit, const char *id);

/* The stored turns of the play that was opened. */
struct play_history visit_history(struct visit *visit);

/* As visit_find(), and reads the play's release. Raises FAULT_GONE if that may not be shown. */
void visit_find_release(struct visit *visit);

/* As visit_find_release(), and opens the play's world as it stands. */
void visit_open(struct visit *visit);

#endif
