/* What AGAIN and OOPS go back to. Both are kept with the play. */
#ifndef ENGINE_ACTION_LAST_COMMAND_H
#define ENGINE_ACTION_LAST_COMMAND_H

#include "engine/action/turn_context.h"

/* The last command that took time. Keeping one forgets any slip. */
void recall_keep_command(struct stage *stage, const char *command);
struct value recall_command(struct stage *stage);

/* A line, on each side of a word that was not understood; and that line with others there. */
void recall_keep_slip(struct stage *stage, const char *before, const char *after);
struct value recall_mended(struct stage *stage, const char *words);

#endif
