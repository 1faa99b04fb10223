/* Telling the player which words were not understood, and what to try. */
#ifndef ENGINE_TURN_ERROR_MESSAGE_H
#define ENGINE_TURN_ERROR_MESSAGE_H

#include "engine/turn/turn.h"
#include "engine/turn/understand_command.h"

/* For a command with no reading, or whose nouns came to too few. `lead` goes before any line that
 * is suggested. */
enum reason complaint_make(struct stage *stage, const struct understanding *meant,
                           const char *lead);

/* For a typo whose mending would have ended the story. */
enum reason complaint_of_rash_guess(struct stage *stage, const struct understanding *meant);

#endif
