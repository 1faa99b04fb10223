/* White space and the starts of paragraphs are held back until the next word or link is written. */
#include "engine/english/span_writer.h"

static void end_span(struct span_writer *out)
{
    if (out->words.length)
        PUSH(out->arena, &out->spans, (struct span){SPAN_TEXT, buffer_text(&out->words), NULL});
    out->words = (struct buffer){.arena = out->arena};
}

/* Writes what was held back: the start of a paragraph, or a space or a newline. */
static void write_separator(struct span_writer *out)
{
    if (!out->open) {
        end_span(out);
        PUSH(out->arena, &out->spans, (struct span){out->voice, "", NULL});
        out->open = true;
    } else if (out->waiting) {
        buffer_add_char(&out->words, out->waiting);
    }
    out->waiting = 0;
}

void spans_set_voice(struct span_writer *out, enum span_kind voice, bool apart)
{
    if (apart || voice != out->voice || voice == SPAN_HEADING)
        out->open = false;
    out->voice = voice;
    if (!out->waiting)
        out->waiting = voice == SPAN_MENU ? '\n' : ' ';
}

void spans_write(struct span_writer *out, const char *words)
{
    while (*words) {
        size_t length = strcspn(words, " \t\r\n");
        if (length) {
            write_separator(out);
            buffer_add_bytes(&out->words, words, length);
            words += length;
            continue;
        }
        if (*words == '\n' && out->waiting == '\n')
            out->open = false;
        if (out->waiting != '\n')
            out->waiting = *words == '\n' ? '\n' : ' ';
        words++;
    }
}

void spans_link(struct span_writer *out, enum span_kind kind, const char *words, const char *target)
{
    if (!*words)
        return;
    write_separator(out);
    end_span(out);
    PUSH(out->arena, &out->spans, (struct span){kind, words, target});
}

void spans_figure(struct span_writer *out, enum span_kind kind, const char *text,
                  const char *target)
{
    end_span(out);
    PUSH(out->arena, &out->spans, (struct span){SPAN_FIGURE, "", NULL});
    PUSH(out->arena, &out->spans, (struct span){kind, text, target});
    out->open = false;
}

struct spans spans_finish(struct span_writer *out)
{
    end_span(out);
    return out->spans;
}
