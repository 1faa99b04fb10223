/* Evaluates the story's expressions on which scope and vocabulary depend. engine/action, which
 * hosts the story's code, defines this.
 *
 * An inquiry is made outside any action, and what it changes is rolled back. So its answer depends
 * only on the state of the world, and can be kept until that changes. Inquiries do not nest: during
 * one, senses reach nothing distant and `words_if` and `answers_to` give no words. */
#ifndef ENGINE_WORLD_INQUIRY_H
#define ENGINE_WORLD_INQUIRY_H

#include "engine/world/thing.h"

struct value inquiry_make(struct world *world, const struct thing *actor, struct code *expression,
                          const struct thing *self);

/* Whether one is under way. Only inquiry_make() changes it. */
bool *world_inquiring(struct world *world);

#endif
