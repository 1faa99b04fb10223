/* Picking, from the things that a group of words could mean, those that the player meant. */
#ifndef ENGINE_TURN_CHOOSE_THINGS_H
#define ENGINE_TURN_CHOOSE_THINGS_H

#include "engine/action/planner.h"
#include "engine/parser/noun_phrase.h"

/* The best for a slot, avoiding those already `taken`. More than one means that it matters which,
 * and nothing tells them apart. The group must have some. */
struct things choose_thing(struct turn_context *ctx, struct action action, enum role slot,
                           const struct noun_group *group, const struct things *taken);

/* The nouns meant by "all", a plural or a count. */
struct things choose_things(struct turn_context *ctx, struct action action,
                            const struct noun_group *group);

/* Whether no word and no look could tell the things apart. */
bool things_are_alike(struct turn_context *ctx, const struct things *things);

#endif
