/* A click on the map: "go to #id", where the id is of a room that the player has seen.
 *
 * It needs no verb, so it works in every story. It stands for the directions that lead there, each
 * played as if it had been typed, and so it can do nothing that typing could not. */
#ifndef ENGINE_TURN_MAP_WALK_H
#define ENGINE_TURN_MAP_WALK_H

#include "engine/action/turn_context.h"

#define WALK_COMMAND "go to #"

struct walk {
    VEC_OF(const struct exit *);
};

/* The room that a line asks to walk to; null if it is any other line. */
struct thing *walk_goal(struct world *world, const char *line);

/* The exits to take, by ways that the player knows. None if there are no such ways. */
struct walk walk_plan(struct turn_context *ctx, const struct thing *goal);

/* After a step: whether the player is where it should have led, can see, and has not been spoken
 * to or met their end. */
bool walk_may_go_on(struct turn_context *ctx, const struct exit *taken);

#endif
