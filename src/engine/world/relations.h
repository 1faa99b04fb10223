/* Which things are related to which, in a play. Things are given by id, and only those that a
 * question or a change is about are loaded. */
#ifndef ENGINE_WORLD_RELATIONS_H
#define ENGINE_WORLD_RELATIONS_H

#include "engine/game/relation_def.h"
#include "engine/world/thing.h"

bool relation_holds(struct world *world, const struct relation *relation, const char *from,
                    const char *to);

/* The partners of a thing that stands on this side, as a list in the order of their ids. */
struct value relation_list(struct world *world, const struct relation *relation,
                           enum relation_side side, const char *id);

/* The things on a shortest way from one to the other, less the first. Empty if there is none. */
struct value relation_route(struct world *world, const struct relation *relation, const char *from,
                            const char *to);

/* Also removes any pair that the relation's type does not allow beside the new one. */
void relation_add(struct world *world, const struct relation *relation, const char *from,
                  const char *to);

/* A null `to` stands for all the partners of `from`. In groups, `from` leaves its group. */
void relation_remove(struct world *world, const struct relation *relation, const char *from,
                     const char *to);

/* Removes every pair that play has given a thing, for a copy that is to be used again. */
void relations_forget(struct world *world, const struct thing *thing);

/* Makes again, in a new release, what an attribute of a thing in the old one says that play did
 * to a relation. Returns false if the attribute is not about a relation. */
bool relations_carry(struct world *world, const char *id, const struct attr *attr);

#endif
