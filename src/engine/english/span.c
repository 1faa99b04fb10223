/* Reads spans, and turns them into plain text. */
#include "engine/english/span.h"

#include <stdlib.h>

bool span_begins_paragraph(const struct span *span)
{
    return span->kind != SPAN_TEXT && span->kind != SPAN_THING && span->kind != SPAN_COMMAND &&
           span->kind != SPAN_PICTURE && span->kind != SPAN_AUDIO;
}

const char *span_picture_target(struct arena *arena, const struct medium *picture)
{
    return text_format(arena, "%d %d %s", picture->width, picture->height, picture->name);
}

struct medium span_picture(struct arena *arena, const struct span *span)
{
    struct strings parts = text_split(arena, span->target ? span->target : "", " ");

    if (parts.count != 3)
        fault_raise(FAULT_DAMAGED, "the record of a picture in this play is damaged");
    return (struct medium){.name = parts.items[2],
                           .alt = span->text,
                           .width = (int)strtol(parts.items[0], NULL, 10),
                           .height = (int)strtol(parts.items[1], NULL, 10)};
}

const char *spans_text(struct arena *arena, const struct spans *spans)
{
    struct buffer text = {.arena = arena};
    const char *gap = "";

    EACH (span, spans) {
        if (span->kind == SPAN_PICTURE) {
            buffer_format(&text, "%s[Picture: %s]", gap, span->text);
            gap = "\n\n";
        } else if (!span_begins_paragraph(span)) {
            buffer_add(&text, span->kind == SPAN_AUDIO ? "" : span->text);
        } else if (span->kind != SPAN_FIGURE && span->kind != SPAN_PAUSE) {
            buffer_add(&text, *gap && span->kind == SPAN_HEADING ? "\n\n" : gap);
            buffer_add(&text, span->kind == SPAN_BREAK ? SPAN_BREAK_TEXT : "");
            gap = span->kind == SPAN_HEADING ? "\n" : "\n\n";
        }
    }
    return buffer_text(&text);
}
