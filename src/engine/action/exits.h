/* Which of a room's exits can be taken as things stand. */
#ifndef ENGINE_ACTION_EXITS_H
#define ENGINE_ACTION_EXITS_H

#include "engine/action/turn_context.h"

/* It leads somewhere, its condition holds, and its door is not hidden. The door may be shut. */
bool exit_is_passable(struct turn_context *ctx, const struct thing *room, const struct exit *exit);

/* The directions to show: the passable ones, and those that can say why they are not, for now.
 * Leaves no trace. The room may be null. */
struct strings exit_list(struct turn_context *ctx, const struct thing *room);

/* The directions from where a traveller is to a room, by exits that `is_open` allows; or none. A
 * way round is better than a locked door. */
typedef bool exit_test(struct turn_context *ctx, const struct thing *room, const struct exit *exit);
struct strings exit_route(struct turn_context *ctx, struct thing *traveller,
                          const struct thing *goal, exit_test *is_open);

#endif
