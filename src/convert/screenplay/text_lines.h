/* The lines of a script or a screenplay, however it was saved, and what can be told of one line. */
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

/* Any bytes as text: from UTF-8, UTF-16 or Windows-1252, with line feeds and ordinary spaces. */
const char *text_lines_decode(struct arena *arena, const char *bytes, size_t size);
struct text_lines text_lines_split(struct arena *arena, const char *text);
struct import_pos text_line_pos(const struct text_line *line);

/* Puts a question to the opening of a file. For a story, for markup and for binary data, the answer
 * is no without asking. */
bool text_lines_probe(const char *bytes, size_t size,
                      bool (*question)(struct arena *arena, const char *text));

/* Whether it has capital letters and no small ones; and whether its first letter is small. */
bool is_all_capitals(const char *text);
bool starts_lower_case(const char *text);

/* "MRS O'HARA" gives "Mrs O'Hara". A name that has small letters stays as it is. */
const char *to_name_case(struct arena *arena, const char *name);

/* "INT. KITCHEN - DAY", and the like; "CUT TO:", and the like. */
bool is_scene_heading(const char *text);
bool is_scene_transition(const char *text);

#endif
