/* Time: timers, every-turn rules and scenes. Each command that is done or refused is one tick, even
 * where several share a line and so a move.
 *
 * None of this looks through the world. Timers are a list of due turns, and a thing's rule runs
 * only while it is in the player's room. */
#ifndef ENGINE_ACTION_TIMERS_H
#define ENGINE_ACTION_TIMERS_H

#include "engine/action/turn_context.h"

/* At the opening; after each command. */
void timers_start(struct turn_context *ctx);
void timers_tick(struct turn_context *ctx);

/* Sets each timer that has an `after`, unless it is among `old_timers`. */
void timers_start_new(struct turn_context *ctx, const struct dict *old_timers);

/* A timer is set for a thing, or for `nothing`. Setting it again moves it. */
void timer_set(struct turn_context *ctx, const char *timer, struct value thing, int turns);
void timer_cancel(struct turn_context *ctx, const char *timer, struct value thing);

/* The turns left, or `nothing`. */
struct value timer_turns_left(struct turn_context *ctx, const char *timer, struct value thing);

/* The turn on which a scene under way began, `true` for one that is over, or `nothing`. */
struct value scene_state(struct turn_context *ctx, const char *scene);

#endif
