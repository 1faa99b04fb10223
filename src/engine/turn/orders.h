/* Orders: a line that someone else works through, a command a turn. Each command is read only when
 * its turn comes, from where that person then is. */
#ifndef ENGINE_TURN_ORDERS_H
#define ENGINE_TURN_ORDERS_H

#include "engine/action/turn_context.h"

/* Replaces any orders that the person had. */
void orders_give(struct turn_context *ctx, struct thing *person, const char *line);

/* Everyone under orders takes a step. A refusal, or a command that means nothing, ends theirs. */
void orders_step(struct turn_context *ctx);

#endif
