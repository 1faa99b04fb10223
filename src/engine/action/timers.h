/* What happens as time passes: timers, every-turn rules and scenes. Each command that is done or
 * refused is one tick, even where several share a line and so count as one move.
 *
 * None of this searches the world. The timers that are set are one list, and a thing's rule runs
 * only while the thing is in the player's room. */
#ifndef ENGINE_ACTION_TIMERS_H
#define ENGINE_ACTION_TIMERS_H

#include "engine/action/turn_context.h"

/* At the opening: sets the timers that have an `after`, and begins any scene that is due. */
void timers_start(struct turn_context *ctx);

/* After each command, in this order:
 *
 * 1. Scenes begin and end.
 * 2. The timers that are due go off, soonest first.
 * 3. Every-turn rules run: the story's, the room's, and those of the things in it.
 * 4. Each scene that began before this turn runs its own every-turn rule.
 * 5. Scenes begin and end again. */
void timers_tick(struct turn_context *ctx);

/* Sets each timer that has an `after`, unless it is among `old_timers`. */
void timers_start_new(struct turn_context *ctx, const struct dict *old_timers);

/* A timer is set for a thing, or for `nothing`. Setting the same pair again replaces the first
 * setting. */
void timer_set(struct turn_context *ctx, const char *timer, struct value thing, int turns);
void timer_cancel(struct turn_context *ctx, const char *timer, struct value thing);

/* Gives `nothing` if the timer is not set. */
struct value timer_turns_left(struct turn_context *ctx, const char *timer, struct value thing);

/* The turn on which a scene under way began, `true` for one that is over, or `nothing`. */
struct value scene_state(struct turn_context *ctx, const char *scene);

#endif
