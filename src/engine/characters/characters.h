/* The other people's part in a turn. */
#ifndef ENGINE_CHARACTERS_CHARACTERS_H
#define ENGINE_CHARACTERS_CHARACTERS_H

#include "engine/action/turn_context.h"

/* Those in the player's room behave, and then those with errands run them. Anyone who has already
 * done something this turn, as under orders, is passed over. The turn began at `first_event`. */
void characters_take_turns(struct turn_context *ctx, int first_event);

/* When all else is done: feelings catch up with events, and a talk that is over is closed. */
void characters_catch_up(struct turn_context *ctx);

#endif
