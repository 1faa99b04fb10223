/* Mending a command that could not be read as it stood.
 *
 * Courtesies and adverbs can go without changing what is meant. Typos are guessed at, but only if
 * just one guess makes sense of the command. */
#ifndef ENGINE_TURN_REPAIR_COMMAND_H
#define ENGINE_TURN_REPAIR_COMMAND_H

#include "engine/turn/understand_command.h"

/* Replaces the parser and the parse with better ones if it can, and otherwise may leave
 * suggestions. */
void repair(struct turn_context *ctx, struct understanding *meant);

#endif
