/* Moves a character towards a thing or an action, across rooms, at one step a turn. Within a
 * room the planner takes over.
 *
 * Characters know the whole map, and where the things they seek are. They fetch a key only if
 * they have seen it, or it is in their `knows`. */
#ifndef ENGINE_CHARACTERS_SEEK_GOAL_H
#define ENGINE_CHARACTERS_SEEK_GOAL_H

#include "engine/action/turn_context.h"

enum progress { PROGRESS_NONE, PROGRESS_SOME, PROGRESS_DONE };

/* Both are for the actor of the action under way. */
enum progress seek_action(struct turn_context *ctx, struct action action);
enum progress seek_thing(struct turn_context *ctx, struct thing *thing);

#endif
