/* Makes another person the player. */
#ifndef ENGINE_CHARACTERS_CHANGE_PLAYER_H
#define ENGINE_CHARACTERS_CHANGE_PLAYER_H

#include "engine/action/turn_context.h"

/* Ends any conversation, and has the new player's room described. Raises FAULT_STORY for a thing
 * that is not a person, or is off-stage. */
void change_player(struct turn_context *ctx, struct thing *person);

#endif
