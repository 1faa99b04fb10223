/* Playing one line: each of its commands in turn, until one is refused or not understood. */
#ifndef ENGINE_TURN_RUN_LINE_H
#define ENGINE_TURN_RUN_LINE_H

#include "engine/action/turn_context.h"
#include "engine/turn/turn.h"

/* Sets the turn's outcome and reason, and whether it moved. */
void line_run(struct turn_context *ctx, const char *line, struct turn *turn);

/* Describes the player's surroundings if they are not those last shown. */
void line_show_changes(struct turn_context *ctx);

/* The rest of a turn whose action was performed directly, with no line to read or reply to word. */
void line_pass_time(struct turn_context *ctx);

#endif
