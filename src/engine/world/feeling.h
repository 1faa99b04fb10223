/* Characters' feelings: numbers from -1 to 1 that drift back to an equilibrium.
 *
 * What is stored is a value and the turn on which it was set. The drift since then is worked out
 * when the feeling is next read, so a person whom nothing affects costs no work. */
#ifndef ENGINE_WORLD_FEELING_H
#define ENGINE_WORLD_FEELING_H

#include "engine/game/character_def.h"
#include "engine/world/thing.h"

/* How a feeling works for one person now, or false if they do not have it. */
bool feeling_def_of(struct world *world, struct thing *person, const char *feeling,
                    struct feeling_def *def);

/* Zero for a feeling that the person lacks, which nothing changes. */
int64_t feeling_get(struct world *world, struct thing *person, const char *feeling);
void feeling_set(struct world *world, struct thing *person, const char *feeling, int64_t value);
void feeling_add(struct world *world, struct thing *person, const char *feeling, int64_t amount);

/* Null if they have none. */
const char *feeling_personality(struct world *world, struct thing *person);

/* Feelings for which the new personality has a `start` begin again from there. */
void feeling_give_personality(struct world *world, struct thing *person, const char *personality);

#endif
