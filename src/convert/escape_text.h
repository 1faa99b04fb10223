/* Text from elsewhere, made fit for a story: whatever it holds, it stays text. */
#ifndef CONVERT_ESCAPE_TEXT_H
#define CONVERT_ESCAPE_TEXT_H

#include "base/text.h"

/* Any bytes as a string. Those that are not UTF-8 are read as Latin-1; every kind of line ending
 * becomes a line feed; and the other control characters, tabs among them, become spaces. */
const char *escape_controls(struct arena *arena, const char *bytes, size_t size);

/* With single spaces in place of line breaks and runs of spaces, and none at either end. */
const char *escape_one_line(struct arena *arena, const char *text);

/* The template that prints this text, with its braces, brackets, backslashes and line breaks.
 * Null for null. */
const char *escape_template(struct arena *arena, const char *text);

/* The same as a string in a fragment, quotes and all, on one line. */
const char *escape_string(struct arena *arena, const char *text);

/* A title from the name of a file: "the-long_night" gives "The Long Night". */
const char *title_from_name(struct arena *arena, const char *name);

#endif
