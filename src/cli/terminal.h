/* Wraps a game's text to the width of the terminal. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "base/text.h"

/* How many columns standard output has at this moment, or 0 if it is not a terminal. */
int terminal_width(void);

int terminal_columns(const char *line);

/* Breaks lines at spaces so that they fit, where they can. Control characters are left out, so that
 * a story cannot send commands to its player's terminal. */
const char *terminal_wrap(struct arena *arena, const char *text, int width);

#endif
