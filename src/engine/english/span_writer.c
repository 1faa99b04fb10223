/* White space and the starts of paragraphs are held back until the next word or link is written. */
#include "engine/english/span_writer.h"

static void end_span(struct span_writer *out)
{
    if (out->words.length)
        PUSH(out->arena, &out->spans,
             (struct span){SPAN_TEXT, buffer_text(&out->words), NULL, out->last_style});
    out->words = (struct buffer){.arena = out->arena};
}

static void change_style(struct span_writer *out, unsigned style)
{
    if (style != out->last_style)
        end_span(out);
    out->last_style = style;
}

/* Spaces that were in fixed width stay so, whatever is on each side of them. */
static unsigned style_of_spaces(const struct span_writer *out, unsigned next)
{
    unsigned shared = next & out->last_style;

    return out->spaces_fixed ? (shared & ~(unsigned)STYLED_FACES) | STYLED_FIXED : shared;
}

/* Writes what was held back: the start of a paragraph, or a space or a newline. Between two styles,
 * a space has only what they share. */
static void write_separator(struct span_writer *out)
{
    unsigned style = out->style & ~(unsigned)STYLED_BLOCKS;

    if (!out->open) {
        end_span(out);
        PUSH(out->arena, &out->spans,
             (struct span){out->voice, "", NULL, out->style & STYLED_BLOCKS});
        out->open = true;
    } else if (out->waiting == '\n' || (out->waiting && !out->spaces)) {
        change_style(out, style & out->last_style);
        buffer_add_char(&out->words, out->waiting);
    }
    for (; out->spaces; out->spaces--) {
        change_style(out, style_of_spaces(out, style));
        buffer_add_char(&out->words, ' ');
    }
    change_style(out, style);
    out->waiting = 0;
}

void spans_set_voice(struct span_writer *out, enum span_kind voice, bool apart)
{
    if (apart || voice != out->voice || voice == SPAN_HEADING)
        out->open = false;
    out->voice = voice;
    out->spaces = 0;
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
        if (*words == '\n') {
            out->spaces = 0;
        } else if (*words != '\r' && (out->exact || out->style & (STYLED_VERSE | STYLED_FIXED))) {
            out->spaces_fixed = (out->spaces && out->spaces_fixed) || out->style & STYLED_FIXED;
            out->spaces++;
        }
        words++;
    }
}

void spans_link(struct span_writer *out, enum span_kind kind, const char *words, const char *target)
{
    if (!*words)
        return;
    write_separator(out);
    end_span(out);
    PUSH(out->arena, &out->spans, (struct span){kind, words, target, out->last_style});
}

void spans_figure(struct span_writer *out, enum span_kind kind, const char *text,
                  const char *target)
{
    end_span(out);
    PUSH(out->arena, &out->spans, (struct span){SPAN_FIGURE, "", NULL, 0});
    PUSH(out->arena, &out->spans, (struct span){kind, text, target, 0});
    out->open = false;
}

void spans_divide(struct span_writer *out, enum span_kind kind)
{
    end_span(out);
    if (!out->spans.count || out->spans.items[out->spans.count - 1].kind != kind)
        PUSH(out->arena, &out->spans, (struct span){.kind = kind, .text = ""});
    out->open = false;
}

struct spans spans_finish(struct span_writer *out)
{
    for (; out->exact && out->spaces; out->spaces--) {
        change_style(out, style_of_spaces(out, 0));
        buffer_add_char(&out->words, ' ');
    }
    end_span(out);
    return out->spans;
}
