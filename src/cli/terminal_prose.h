/* Shows a reply at a terminal, with its styles and pauses, and the story's status line. */
#ifndef CLI_TERMINAL_PROSE_H
#define CLI_TERMINAL_PROSE_H

#include "engine/english/span.h"

/* Prints a reply, wrapped to `width` columns, without a final newline. If `pauses` is set, each
 * pause waits for a key. NO_COLOR turns colours off, and TERM=dumb all escape codes. */
void terminal_print_prose(struct arena *arena, const struct spans *reply, int width, bool pauses);

/* The status line: a bar of this width, or in brackets if `width` is 0. */
const char *terminal_status(struct arena *arena, const char *left, const char *right, int width);

#endif
