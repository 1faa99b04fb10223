/* Splits a script into lines, and has the tests of a single line that both script formats use. */
#ifndef CONVERT_SCREENPLAY_TEXT_LINES_H
#define CONVERT_SCREENPLAY_TEXT_LINES_H

#include "convert/import.h"

struct text_line {
    const char *text; /* trimmed */
    int indent;       /* of a blank line, all its spaces */
    int number;
};

/* An extra blank line lies past each end, so every line has two neighbours. */
struct text_lines {
    VEC_OF(struct text_line);
};

/* The text of the file that is being imported, with plain line feeds and ordinary spaces. */
const char *text_lines_decode(const struct import *import);
struct text_lines text_lines_split(struct arena *arena, const char *text);
struct import_pos text_line_pos(const struct text_line *line);

/* The same for the start of a file that is yet to be recognised; but "" if it cannot be a script,
 * because it looks like a story, like markup, or like binary data. */
const char *text_lines_opening(struct arena *arena, struct decoded opening);

/* Whether it has capital letters and no small ones; and whether its first letter is small. */
bool is_all_capitals(const char *text);
bool starts_lower_case(const char *text);

/* "MRS O'HARA" gives "Mrs O'Hara". A name that has small letters stays as it is. */
const char *to_name_case(struct arena *arena, const char *name);

/* "INT. KITCHEN - DAY", and the like; "CUT TO:", and the like. */
bool is_scene_heading(const char *text);
bool is_scene_transition(const char *text);

#endif
