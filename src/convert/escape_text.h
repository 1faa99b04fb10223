/* Escapes text from outside, so that a story prints it as it stands and never runs it as code. */
#ifndef CONVERT_ESCAPE_TEXT_H
#define CONVERT_ESCAPE_TEXT_H

#include "base/text.h"

/* Decodes any bytes, reading those that are not Unicode as Latin-1. Every kind of line ending
 * becomes a line feed, and the other control characters, tabs among them, become spaces. */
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
