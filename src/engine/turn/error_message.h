/* Telling the player which words were not understood, and what to try. */
#ifndef ENGINE_TURN_ERROR_MESSAGE_H
#define ENGINE_TURN_ERROR_MESSAGE_H

#include "engine/turn/turn.h"
#include "engine/turn/understand_command.h"

/* For a command with no reading, or whose nouns came to too few. `lead` goes before any line that
 * is suggested. */
enum reason error_explain(struct turn_context *ctx, const struct understanding *meant,
                          const char *lead);

/* For a typo whose mending would have ended the story. */
enum reason error_risky_guess(struct turn_context *ctx, const struct understanding *meant);

#endif
