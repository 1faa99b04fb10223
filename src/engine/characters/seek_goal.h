/* Getting something done across rooms, a step a turn. Within a room the planner takes over.
 *
 * People know their way about, and where the things are that the story has them want. They use a
 * key only if they have seen it, or have it among what they `know`. */
#ifndef ENGINE_CHARACTERS_SEEK_GOAL_H
#define ENGINE_CHARACTERS_SEEK_GOAL_H

#include "engine/action/turn_context.h"

enum progress { PROGRESS_NONE, PROGRESS_SOME, PROGRESS_DONE };

/* Both are for the actor of the action under way. */
enum progress seek_action(struct turn_context *ctx, struct action action);
enum progress seek_thing(struct turn_context *ctx, struct thing *thing);

#endif
