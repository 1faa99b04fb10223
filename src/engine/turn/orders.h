/* Orders, as in "Sam, take the lamp. go north": a line that another person works through at one
 * command a turn. Each command is parsed only when its turn comes, by what that person can see
 * then. */
#ifndef ENGINE_TURN_ORDERS_H
#define ENGINE_TURN_ORDERS_H

#include "engine/action/turn_context.h"

/* Replaces any orders that the person had. */
void orders_give(struct turn_context *ctx, struct thing *person, const char *line);

/* Gives an order that instruct() recorded, after those before it. It may be null. */
void orders_give_earlier(struct turn_context *ctx, const struct command_override *order);

/* The words that begin such an order and those before it: "#ida and #tom, ". */
const char *orders_address(struct turn_context *ctx, const struct command_override *order);

/* Everyone under orders plays their next command. If it is refused or not understood, the rest
 * of their orders are dropped. */
void orders_step(struct turn_context *ctx);

#endif
