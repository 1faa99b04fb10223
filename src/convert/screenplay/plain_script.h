/* Imports scripts written as `Name: line`. docs/writing/importing.md gives the rules. */
#ifndef CONVERT_SCREENPLAY_PLAIN_SCRIPT_H
#define CONVERT_SCREENPLAY_PLAIN_SCRIPT_H

#include "convert/screenplay/text_lines.h"

extern const struct import_format plain_script_format;

/* How many speeches the lines would have, if they were such a script. */
int plain_script_count(struct arena *arena, const struct text_lines *lines);

/* Whether the text has the form of a speech's first line. */
bool plain_script_has_cue(const char *text);

#endif
