/* A turn as it is kept. Whatever has no column of its own goes in its account, a JSON object:
 *
 *     {"reply": ["P", "tYou take the ", ["llamp", "brass_lamp"], "t."],
 *      "actions": [["player", "take", ["brass_lamp"], false]],
 *      "loaded": [2, 9], "echo": "take lamp", "corrected": "take lamp", "reason": "syntax",
 *      "at": ["Cellar", "won"], "trace": ["…"]}
 *
 * A span is its kind's letter and its text, paired with its target if it has one. An action is its
 * actor, verb and nouns, and whether it was implied. The echo is left out if it is the command.
 * "at" is how the turn left the player: the room's name as it was seen, and the ending if any. */
#ifndef SITE_PLAY_TURN_RECORD_H
#define SITE_PLAY_TURN_RECORD_H

#include "engine/turn/view.h"
#include "store/site/store.h"

/* Fills in all but the step and the link to the turn before. */
struct stored_turn record_write(struct arena *arena, const char *command, const struct turn *turn,
                                const struct view *view, struct load_counts loaded);

/* Leaves `moved` false, and the wish empty: that has been met. `loaded` may be null. */
struct turn record_read(struct arena *arena, const struct stored_turn *stored,
                        struct load_counts *loaded);

/* Of the view, only the room's name and the ending are kept. */
struct view record_view(struct arena *arena, const struct stored_turn *stored);

#endif
