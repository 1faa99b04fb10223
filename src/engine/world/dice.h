/* A play's random numbers. Their state is in the world, so a rollback or a replay gets the same
 * ones. */
#ifndef ENGINE_WORLD_DICE_H
#define ENGINE_WORLD_DICE_H

#include "engine/world/thing.h"

void dice_seed(struct world *world, uint64_t seed);

/* A seed, no greater than INT64_MAX, that gives the dice that this world has. */
uint64_t dice_seed_of(struct world *world);

/* From 0 to sides - 1. */
uint64_t dice_roll(struct world *world, uint64_t sides);

/* Like dice_roll(), but it depends only on the seed and `occasion`, and changes nothing. It is for
 * varying prose, so that rewording a story never changes what dice_roll() gives. */
uint64_t dice_peek(struct world *world, uint64_t occasion, uint64_t sides);

/* How many times chance has affected more than wording since the world was opened. A rollback does
 * not reduce it, because a roll that was undone may still have decided something. dice_roll()
 * counts itself. A caller that lets dice_peek() decide more than wording must call
 * dice_note_use(). */
long dice_uses(const struct world *world);
void dice_note_use(struct world *world);

#endif
