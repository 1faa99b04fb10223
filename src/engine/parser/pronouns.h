/* What pronouns refer to: the things that were mentioned most recently, stored with the play. A
 * character under orders has a list of their own, and uses the player's while that is empty. */
#ifndef ENGINE_PARSER_PRONOUNS_H
#define ENGINE_PARSER_PRONOUNS_H

#include "engine/world/thing.h"

/* Makes these the most recently mentioned things, the first of them foremost. */
void pronouns_note(struct arena *arena, struct world *world, struct thing *person,
                   const struct things *things);

/* Things that were named together become "them". */
void pronouns_note_group(struct arena *arena, struct world *world, struct thing *person,
                         const struct things *things);

void pronouns_forget(struct world *world, struct thing *person);
struct things pronouns_all(struct arena *arena, struct world *world, struct thing *person);

bool is_pronoun(const char *word);
bool pronoun_fits(struct world *world, const struct thing *thing, const char *pronoun);

/* What a pronoun could mean, latest first, in scope or not. *together says whether it means them
 * all, or just one. */
struct things pronouns_resolve(struct arena *arena, struct world *world, struct thing *person,
                               const char *pronoun, bool *together);

/* The latest person whom "him" or "her" fits, though other things have been mentioned since; or
 * null. */
struct thing *pronouns_earlier_person(struct arena *arena, struct world *world,
                                      const char *pronoun);

/* Leaves one person with their pronouns, and takes up those of the other. */
void pronouns_change_player(struct world *world, struct thing *was, struct thing *now);

#endif
