/* The play's own dice. Their state is in the world, so a rollback or a replay rolls the same. */
#ifndef ENGINE_WORLD_DICE_H
#define ENGINE_WORLD_DICE_H

#include "engine/world/thing.h"

void dice_seed(struct world *world, uint64_t seed);

/* A seed, no greater than INT64_MAX, that gives the dice that this world has. */
uint64_t dice_seed_of(struct world *world);

/* From 0 to sides - 1. */
uint64_t dice_roll(struct world *world, uint64_t sides);

/* The same, for varying prose: it depends on the seed and `occasion` alone, and changes nothing,
 * so that rewording a story never alters its luck. */
uint64_t dice_peek(struct world *world, uint64_t occasion, uint64_t sides);

/* How often chance has had a say in more than wording since the world was opened. No rollback takes
 * it back, because a roll that is undone may still have decided something. Every roll counts
 * itself, and whoever lets dice_peek() decide more than wording must note that. */
long dice_uses(const struct world *world);
void dice_note_use(struct world *world);

#endif
