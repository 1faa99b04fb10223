/* Sheets: a story's files as plain UTF-8, and the spots in them at which things are written. */
#ifndef COMPILER_YAML_SOURCE_TEXT_H
#define COMPILER_YAML_SOURCE_TEXT_H

#include "base/text.h"

struct source_text {
    const char *folder; /* what goes before the path when a person is told of it */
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

/* Gives the sheet its text, from bytes in any encoding that can be told for certain. They must be
 * followed by a NUL, and last as long as the sheet. Returns null, or what is wrong with them and
 * how to cure it; the text then stops at the fault. */
const char *source_text_decode(struct arena *arena, struct source_text *src, const char *bytes,
                               size_t size);

/* From 1. */
int pos_line(struct source_pos pos);

/* The offset at which the spot's line begins. */
int pos_line_start(struct source_pos pos);

#endif
