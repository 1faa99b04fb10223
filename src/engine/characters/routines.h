/* Errands: what people do by themselves, wherever they are. A person takes one step a turn, for
 * the first of these that applies:
 *
 * 1. the first of their `wants` whose condition holds, and that they can make progress with;
 * 2. following someone;
 * 3. their schedule;
 * 4. wandering. */
#ifndef ENGINE_CHARACTERS_ROUTINES_H
#define ENGINE_CHARACTERS_ROUTINES_H

#include "engine/action/turn_context.h"

/* Everyone who has any of those. Nobody else is looked at, so an idle person elsewhere costs
 * nothing. */
struct things routines_people(struct turn_context *ctx);

/* Takes one step, unless the person is talking to the player. The action under way must have
 * them as its actor. */
void routines_run(struct turn_context *ctx, struct thing *person);

#endif
