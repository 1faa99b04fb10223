/* What AGAIN and OOPS go back to. Both are kept with the play. */
#ifndef ENGINE_ACTION_LAST_COMMAND_H
#define ENGINE_ACTION_LAST_COMMAND_H

#include "engine/action/turn_context.h"

/* The last command that took time. Keeping one forgets any slip. */
void last_command_keep(struct turn_context *ctx, const char *command);
struct value last_command_get(struct turn_context *ctx);

/* A line, on each side of a word that was not understood; and that line with others there. */
void last_command_keep_typo(struct turn_context *ctx, const char *before, const char *after);
struct value last_command_mended(struct turn_context *ctx, const char *words);

#endif
