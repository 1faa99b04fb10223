/* The journal: every change to the world, so that it can be taken back. Marks nest. */
#ifndef ENGINE_WORLD_JOURNAL_H
#define ENGINE_WORLD_JOURNAL_H

#include "engine/world/thing.h"

/* Begins a turn, with an empty journal and full fuel. */
void journal_begin(struct world *world);

int journal_mark(const struct world *world);
void journal_rollback(struct world *world, int mark);

/* What held a thing when the mark was made. */
struct thing *journal_parent_at(const struct world *world, const struct thing *thing, int mark);

/* What one entry changed: an attribute of a thing or, with a null key, its place. */
struct thing *journal_subject(const struct world *world, int entry, const char **key);

/* Puts back an attribute, or a place, that the thing had at some other moment of play. There are no
 * checks and no entry, so the caller must put back all that differs. */
void journal_restore(struct world *world, struct thing *thing, const char *key, struct value value);

#endif
