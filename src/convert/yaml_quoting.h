/* Writes one YAML scalar, choosing among plain, quoted and block styles. */
#ifndef CONVERT_YAML_QUOTING_H
#define CONVERT_YAML_QUOTING_H

#include "base/text.h"

enum { QUOTING_WIDTH = 100 };

enum scalar_use {
    SCALAR_TEXT,   /* in whichever style reads best */
    SCALAR_CODE,   /* the same, but never wrapped */
    SCALAR_WORD,   /* never in quotes */
    SCALAR_QUOTED, /* always in quotes */
};

struct scalar {
    enum scalar_use use;
    const char *text;
};

/* Writes the scalar on the current line, and does not end the line. */
void quoting_add_inline(struct buffer *out, struct scalar scalar, bool in_brackets);

/* Whether it would read well among others, between brackets. */
bool quoting_suits_brackets(struct scalar scalar);

/* Ends a line that has reached `column`: with the scalar, or with the mark of a block that follows
 * at `indent`. */
void quoting_add(struct buffer *out, struct scalar scalar, int column, int indent);

/* Writes a comment as whole lines, wrapped. */
void quoting_add_comment(struct buffer *out, const char *text, int indent);

#endif
