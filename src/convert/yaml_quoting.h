/* The ways in which YAML can spell one text, and the choice among them. */
#ifndef CONVERT_YAML_QUOTING_H
#define CONVERT_YAML_QUOTING_H

#include "base/text.h"

enum { QUOTING_WIDTH = 100 };

enum scalar_use {
    SCALAR_TEXT,   /* spelt in whichever way reads best */
    SCALAR_CODE,   /* the same, but never wrapped */
    SCALAR_WORD,   /* never in quotes */
    SCALAR_QUOTED, /* always in quotes */
};

struct scalar {
    enum scalar_use use;
    const char *text;
};

/* On one line, which it does not end. */
void quoting_add_inline(struct buffer *out, struct scalar scalar, bool in_brackets);

/* Whether it would read well among others, between brackets. */
bool quoting_suits_brackets(struct scalar scalar);

/* Ends a line that has reached `column`: with the scalar, or with the mark of a block that follows
 * at `indent`. */
void quoting_add(struct buffer *out, struct scalar scalar, int column, int indent);

/* Whole lines. */
void quoting_add_comment(struct buffer *out, const char *text, int indent);

#endif
