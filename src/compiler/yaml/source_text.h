/* One file of a story as UTF-8 text, and positions within it. */
#ifndef COMPILER_YAML_SOURCE_TEXT_H
#define COMPILER_YAML_SOURCE_TEXT_H

#include "base/text.h"

struct source_text {
    const char *folder; /* printed before the path in diagnostics */
    const char *path;   /* within the story */
    bool library;

    const char *text; /* with bare line feeds, however it was saved */
    int size;
    struct {
        VEC_OF(int);
    } breaks; /* the offset of each line feed */
};

struct source_pos {
    const struct source_text *src;
    int offset; /* in bytes */
};

/* Sets the text from a file's bytes, which may be UTF-8 or UTF-16. They must be followed by a NUL,
 * and last as long as `src`. Returns null, or else an error message; the text then ends where the
 * error is. */
const char *source_text_decode(struct arena *arena, struct source_text *src, const char *bytes,
                               size_t size);

/* The line's number, from 1. */
int pos_line(struct source_pos pos);

/* The offset at which the position's line begins. */
int pos_line_start(struct source_pos pos);

#endif
