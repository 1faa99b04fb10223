/* Setting words into spans: paragraphs open only when there is something to put in them, and never
 * begin or end with a space. */
#ifndef ENGINE_ENGLISH_SPAN_WRITER_H
#define ENGINE_ENGLISH_SPAN_WRITER_H

#include "engine/english/span.h"

/* `struct page page = {.arena = arena};` is blank. */
struct page {
    struct arena *arena;
    struct spans spans;
    struct buffer words; /* not yet in a span */
    enum span_kind voice;
    bool open;    /* a paragraph is under way */
    char waiting; /* a space or a newline, to be set only if more follows; or 0 */
};

/* Goes on after a space, or in a new paragraph. */
void page_speak(struct page *page, enum span_kind voice, bool apart);

/* An empty line in the words begins a new paragraph. */
void page_words(struct page *page, const char *words);
void page_link(struct page *page, enum span_kind kind, const char *words, const char *target);

/* A picture or a recording, in a paragraph of its own. */
void page_figure(struct page *page, struct span span);
struct spans page_finish(struct page *page);

#endif
