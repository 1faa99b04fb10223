/* Spans become paragraphs, links and buttons. A thing is a link rather than a button because only
 * a link can break across lines. */
#include "web/html/prose_html.h"

#include "web/html/url.h"

struct prose_options prose_options_for(struct arena *arena, const char *base,
                                       const struct turn_result *result)
{
    return (struct prose_options){url_of_play(arena, base, result->play), result->title, base,
                                  result->hash, false};
}

void prose_html_thing(struct html *out, const char *page, const char *id, const char *label)
{
    html(out, "<a href=\"%s?thing=%s#menu\" data-thing=\"%s\">%s</a>", page,
         url_encode(out->markup.arena, id), id, label);
}

void prose_html_button(struct html *out, const char *command, const char *label)
{
    html(out, "<button form=\"turn\" name=\"click\" value=\"%s\">%s</button>", command, label);
}

void prose_html_transcript(struct html *out, const char *page, const char *label)
{
    html(out, "<a href=\"%s/transcript\" download>%s</a>", page, label);
}

static void write_lines(struct html *out, const char *text)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        html(out, "%s<br>", text_slice(out->markup.arena, text, (size_t)(end - text)));
    html(out, "%s", text);
}

/* Writes spans up to the next paragraph or `end`, and returns where it stopped. */
static const struct span *write_words(struct html *out, const struct span *span,
                                      const struct span *end, const struct prose_options *how)
{
    const char *page = how->page;

    for (; span < end && !span_begins_paragraph(span); span++) {
        if (page && span->kind == SPAN_THING && !how->unlinked)
            prose_html_thing(out, page, span->target, span->text);
        else if (page && span->kind == SPAN_COMMAND &&
                 text_equal(span->target, PLAY_TRANSCRIPT_LINK))
            prose_html_transcript(out, page, span->text);
        else if (page && span->kind == SPAN_COMMAND)
            prose_html_button(out, span->target, span->text);
        else
            write_lines(out, span->text);
    }
    return span;
}

/* Where no game file is known, a picture is its alt text and a recording is left out. */
static void write_figure(struct html *out, const struct span *span, const struct prose_options *how)
{
    struct arena *arena = out->markup.arena;

    if (span->kind == SPAN_PICTURE && !how->hash) {
        html(out, "<p class=\"aside\">[Picture: %s]</p>", span->text);
    } else if (span->kind == SPAN_PICTURE) {
        struct medium picture = span_picture(arena, span);
        html(out,
             "<figure><img src=\"%s\" alt=\"%s\" width=\"%d\" height=\"%d\" "
             "loading=\"lazy\"></figure>",
             url_of_medium(arena, how->base, how->hash, picture.name), picture.alt, picture.width,
             picture.height);
    } else if (span->kind == SPAN_AUDIO && span->target && how->hash) {
        html(out,
             "<audio controls preload=\"none\" src=\"%s\" aria-label=\"Recording: %s\"></audio>",
             url_of_medium(arena, how->base, how->hash, span->target), span->text);
    }
}

static void open_paragraph(struct html *out, enum span_kind kind, bool is_title)
{
    if (kind == SPAN_HEADING && is_title)
        html(out, "<h3 class=\"title\">");
    else if (kind == SPAN_HEADING)
        html(out, "<h3>");
    else if (kind == SPAN_ASIDE)
        html(out, "<p class=\"aside\">");
    else if (kind == SPAN_MENU)
        html(out, "<p class=\"unseen\">");
    else if (kind == SPAN_ENDING)
        html(out, "<p class=\"ending\">");
    else
        html(out, "<p>");
}

void prose_html(struct html *out, const struct spans *spans, const struct prose_options *how)
{
    if (!spans->count)
        return;
    for (const struct span *span = spans->items, *end = span + spans->count; span < end;) {
        enum span_kind kind = span_begins_paragraph(span) ? span++->kind : SPAN_STORY;

        if (kind == SPAN_FIGURE) {
            if (span < end)
                write_figure(out, span++, how);
            continue;
        }
        open_paragraph(out, kind, how->title && span < end && text_equal(span->text, how->title));
        span = write_words(out, span, end, how);
        if (kind == SPAN_HEADING)
            html(out, "</h3>");
        else
            html(out, "</p>");
    }
}
