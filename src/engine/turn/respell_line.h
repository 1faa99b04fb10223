/* Corrects a typo in a line of plain speech, which has no exact reading with it or without it. */
#ifndef ENGINE_TURN_RESPELL_LINE_H
#define ENGINE_TURN_RESPELL_LINE_H

#include "engine/turn/tagged_line.h"

/* The line with its first typo corrected; or null if it has none with one clear correction. Words
 * of the `speech` lists are candidates, as well as those that parser/typo.h names. */
const char *respell_line(const struct tagged_line *line);

#endif
