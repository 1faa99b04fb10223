/* Evaluates the story's expressions on which scope and vocabulary depend. engine/action, which
 * hosts the story's code, defines this.
 *
 * It runs outside any action, and what it changes is rolled back. So its answer depends
 * only on the state of the world, and can be kept until that changes. Calls do not nest: during
 * one, senses reach nothing distant and `words_if` and `answers_to` give no words. */
#ifndef ENGINE_WORLD_READONLY_EVAL_H
#define ENGINE_WORLD_READONLY_EVAL_H

#include "engine/world/thing.h"

struct value readonly_eval(struct world *world, const struct thing *actor, struct code *expression,
                           const struct thing *self);

/* Whether one is under way. Only readonly_eval() changes it. */
bool *world_in_readonly_eval(struct world *world);

#endif
