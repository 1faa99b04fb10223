/* Time: timers, every-turn rules and scenes. Each command that is done or refused is one tick, even
 * where several share a line and so a move.
 *
 * None of this looks through the world. Timers are a list of due turns, and a thing's rule runs
 * only while it is in the player's room. */
#ifndef ENGINE_ACTION_TIMERS_H
#define ENGINE_ACTION_TIMERS_H

#include "engine/action/turn_context.h"

/* At the opening; after each command. */
void clock_start(struct stage *stage);
void clock_strike(struct stage *stage);

/* A timer is set for a thing, or for `nothing`. Setting it again moves it. */
void clock_set(struct stage *stage, const char *timer, struct value thing, int turns);
void clock_cancel(struct stage *stage, const char *timer, struct value thing);

/* The turns left, or `nothing`. */
struct value clock_due(struct stage *stage, const char *timer, struct value thing);

/* The turn on which a scene under way began, `true` for one that is over, or `nothing`. */
struct value clock_scene(struct stage *stage, const char *scene);

#endif
