/* What pronouns can mean: the things lately spoken of, kept with the play. Someone under orders has
 * their own, and until they have any, the player's. */
#ifndef ENGINE_PARSER_PRONOUNS_H
#define ENGINE_PARSER_PRONOUNS_H

#include "engine/world/thing.h"

/* Puts these at the front, in this order. */
void referents_note(struct arena *arena, struct world *world, struct thing *person,
                    const struct things *things);

/* Things that were named together become "them". */
void referents_note_group(struct arena *arena, struct world *world, struct thing *person,
                          const struct things *things);

void referents_forget(struct world *world, struct thing *person);
struct things referents_all(struct arena *arena, struct world *world, struct thing *person);

bool referents_is_pronoun(const char *word);
bool referents_can_be_called(struct world *world, const struct thing *thing, const char *pronoun);

/* What a pronoun could mean, latest first, in scope or not. *together says whether it means them
 * all, or just one. */
struct things referents_of(struct arena *arena, struct world *world, struct thing *person,
                           const char *pronoun, bool *together);

#endif
