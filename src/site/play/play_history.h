/* UNDO, SAVE, RESTORE and RESTART, which the engine only asks for.
 *
 * A play's turns form a tree: the state after a turn is the state after its parent, with the turn's
 * patch applied. Going back never removes a turn. It adds one, as a child of the turn that was gone
 * back to. This file decides what that new turn is, and writes nothing. It reads the tree through
 * `struct play_history`, which open_play.c provides for a stored play and preview.c for one in
 * memory. */
#ifndef SITE_PLAY_PLAY_HISTORY_H
#define SITE_PLAY_PLAY_HISTORY_H

#include "engine/turn/turn.h"
#include "store/site/store.h"

/* How many names one play may save under. */
enum { PLAY_MOST_SAVES = 100 };

/* RESTORE, RESTART and going back on the timeline each save the place that they leave. Players know
 * that save by this name. Its key has capitals, which a folded name never has, so it cannot replace
 * a save of the player's own. */
#define AUTOSAVE_NAME "previous"
#define AUTOSAVE_KEY "PREVIOUS"

/* Turns are numbered from 1 up, in the order in which they were played, and 0 is no turn. */
struct play_history {
    struct arena *arena;
    void *context;
    struct turn_edge (*link)(const struct play_history *history, int64_t turn);
    const char *(*echo)(const struct play_history *history,
                        int64_t turn);                         /* its command, as shown */
    struct saves (*saves)(const struct play_history *history); /* newest first */

    int64_t first, last; /* the opening and the latest turn */
    struct game *game;
    struct delta_source deltas;      /* the state after the latest turn */
    struct prose_coverage *coverage; /* may be null */
};

/* The commit for a turn that has left `world`, as a child of the latest. Its words are left unset.
 */
struct commit play_history_commit(const struct play_history *history, struct world *world,
                                  const struct turn *turn);

/* Each of these two turns `commit` into the turn that is wanted, and adds what the player is told
 * to the turn's reply. `world` is the state that the line left. They return the state that the play
 * will be in. The first does nothing unless the turn asks for undo, save, restore, restart or the
 * list of saves. The second goes back to a turn that the player knows by `number`. */
struct world *play_history_apply(const struct play_history *history, struct world *world,
                                 struct turn *turn, struct commit *commit);
struct world *play_history_go_back(const struct play_history *history, int64_t target,
                                   const char *number, struct turn *turn, struct commit *commit);

/* The rows to write to turn the state after one turn into the state after another. Only `after` is
 * filled in. */
struct changes play_history_route(const struct play_history *history, int64_t from, int64_t to);

/* A save of the name that a player gave, without quotation marks and with single spaces. Its key is
 * empty if nothing is left. */
struct save save_from_name(struct arena *arena, const char *given);

/* The save that has this key, or null. "previous" finds the place last left, unless the player has
 * a save of that name. */
const struct save *saves_find(const struct saves *saves, const char *key);

#endif
