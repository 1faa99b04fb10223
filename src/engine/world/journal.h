/* The journal: an undo log of the changes made to the world in this turn. A mark is a position in
 * it, to which the world can be rolled back. Marks may be nested. */
#ifndef ENGINE_WORLD_JOURNAL_H
#define ENGINE_WORLD_JOURNAL_H

#include "engine/world/thing.h"

/* Begins a turn, with an empty journal and full fuel. */
void journal_begin(struct world *world);

int journal_mark(const struct world *world);
void journal_rollback(struct world *world, int mark);

/* The parent that a thing had when the mark was made. */
struct thing *journal_parent_at(const struct world *world, const struct thing *thing, int mark);

/* What one entry changed: an attribute of a thing or, with a null key, its place. */
struct thing *journal_subject(const struct world *world, int entry, const char **key);

/* Sets an attribute or, with a null key, moves the thing into the one that `value` names. It makes
 * no checks and no journal entry. It is for jumping to a state seen earlier, so the caller must
 * restore everything that differs. */
void journal_restore(struct world *world, struct thing *thing, const char *key, struct value value);

/* Whether anything but the engine's own state has changed since a mark. */
bool journal_story_has_changed(const struct world *world, int mark);

#endif
