/* The other characters' part in a turn. Each may get two things: a behaviour (behaviour.h), if
 * they are in the player's room, and then an errand (routines.h), wherever they are. */
#ifndef ENGINE_CHARACTERS_CHARACTERS_H
#define ENGINE_CHARACTERS_CHARACTERS_H

#include "engine/action/turn_context.h"

/* Anyone who has acted since the event at index `first_event` is passed over. So someone under
 * orders gets no behaviour, and someone whose behaviour did something runs no errand. */
void characters_take_turns(struct turn_context *ctx, int first_event);

/* Applies the latest events to people's feelings, and closes a conversation that cannot go on. */
void characters_catch_up(struct turn_context *ctx);

#endif
