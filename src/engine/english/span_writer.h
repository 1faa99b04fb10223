/* Builds a list of spans from words and links, and tidies the white space. A paragraph is opened
 * only when there is something to put in it, and never begins or ends with a space. */
#ifndef ENGINE_ENGLISH_SPAN_WRITER_H
#define ENGINE_ENGLISH_SPAN_WRITER_H

#include "engine/english/span.h"

/* `struct span_writer out = {.arena = arena};` is empty. */
struct span_writer {
    struct arena *arena;
    struct spans spans;
    struct buffer words; /* not yet in a span */
    enum span_kind voice;
    bool open;           /* a paragraph is under way */
    char waiting;        /* a space or a newline, written only if more follows; or 0 */
    int spaces;          /* how many are to be kept, since the last word or newline */
    bool spaces_fixed;   /* any of those was in fixed width */
    bool exact;          /* every space is kept, even at the end; the caller sets it */
    unsigned style;      /* of what is written next; the caller sets it */
    unsigned last_style; /* of what was written last, and so of `words` */
};

/* Sets the kind of paragraph for what follows. A new paragraph begins if the kind changes, if it is
 * a heading, or if `apart` is set. Otherwise the text goes on after a space, or in a menu a
 * newline. */
void spans_set_voice(struct span_writer *out, enum span_kind voice, bool apart);

/* An empty line in the words begins a new paragraph. A run of spaces becomes one, except in verse
 * and in fixed-width text. */
void spans_write(struct span_writer *out, const char *words);
void spans_link(struct span_writer *out, enum span_kind kind, const char *words,
                const char *target);

/* A picture or a recording, in a paragraph of its own. */
void spans_figure(struct span_writer *out, enum span_kind kind, const char *text,
                  const char *target);

/* A SPAN_PAUSE or a SPAN_BREAK. One that repeats the last is left out. */
void spans_divide(struct span_writer *out, enum span_kind kind);
struct spans spans_finish(struct span_writer *out);

#endif
