/* The lines of a script or a screenplay, however it was saved, and what can be told of one line. */
#ifndef CONVERT_SCREENPLAY_TEXT_LINES_H
#define CONVERT_SCREENPLAY_TEXT_LINES_H

#include "convert/import.h"

struct typed_line {
    const char *text; /* trimmed */
    int indent;       /* of a blank line, all its spaces */
    int number;
};

/* An extra blank line lies past each end, so every line has two neighbours. */
struct typescript {
    VEC_OF(struct typed_line);
};

/* Any bytes as text: from UTF-8, UTF-16 or Windows-1252, with line feeds and ordinary spaces. */
const char *typescript_decode(struct arena *arena, const char *bytes, size_t size);
struct typescript typescript_split(struct arena *arena, const char *text);
struct import_place typescript_place(const struct typed_line *line);

/* Puts a question to the opening of a file. For a story, for markup and for binary data, the answer
 * is no without asking. */
bool typescript_ask(const char *bytes, size_t size,
                    bool (*question)(struct arena *arena, const char *text));

/* Whether it has capital letters and no small ones; and whether its first letter is small. */
bool typescript_is_capitals(const char *text);
bool typescript_starts_small(const char *text);

/* "MRS O'HARA" gives "Mrs O'Hara". A name that has small letters stays as it is. */
const char *typescript_name_case(struct arena *arena, const char *name);

/* "INT. KITCHEN - DAY", and the like; "CUT TO:", and the like. */
bool typescript_is_slug(const char *text);
bool typescript_is_transition(const char *text);

#endif
