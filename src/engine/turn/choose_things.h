/* Picking, from the things that a group of words could mean, those that the player meant. */
#ifndef ENGINE_TURN_CHOOSE_THINGS_H
#define ENGINE_TURN_CHOOSE_THINGS_H

#include "engine/action/planner.h"
#include "engine/parser/noun_phrase.h"

/* The best for a slot, avoiding those already `taken`. More than one means that it matters which,
 * and nothing tells them apart. The group must have some. */
struct things pick_one(struct stage *stage, struct action action, enum role slot,
                       const struct group *group, const struct things *taken);

/* The nouns meant by "all", a plural or a count. */
struct things pick_many(struct stage *stage, struct action action, const struct group *group);

/* Whether no word and no look could tell the things apart. */
bool pick_are_alike(struct stage *stage, const struct things *things);

#endif
