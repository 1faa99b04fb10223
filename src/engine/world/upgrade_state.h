/* Carrying a play's state from one release of its game to another, by id.
 *
 * Rows cannot simply be copied: they are filed by zone, and say how things differ from a beginning,
 * and a release can change both. So each change is made again, in the new world. */
#ifndef ENGINE_WORLD_UPGRADE_STATE_H
#define ENGINE_WORLD_UPGRADE_STATE_H

#include "engine/world/world.h"

/* `rows` are all the rows of `from`. What play has not touched is as the new game has it, except
 * that the player keeps their place and what they hold. What the new game lacks is dropped. Raises
 * FAULT_STORY, with the reason, if the state has no place in the new game. */
void upgrade_state(struct world *to, struct world *from, const struct changes *rows);

/* The same between two worlds of one game, for only the things and variables that `older` lacks. */
void upgrade_new_things(struct world *to, struct world *from, const struct changes *rows,
                        struct game *older);

#endif
