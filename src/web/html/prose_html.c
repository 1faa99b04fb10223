/* Turns spans into paragraphs, links and buttons. A thing is a link and not a button, because
 * only a link can break across lines. */
#include "web/html/prose_html.h"

#include "web/html/url.h"

static const char *served_media_url(struct arena *arena, const void *prefix, const char *name)
{
    return text_format(arena, "%s%s", (const char *)prefix, url_encode(arena, name));
}

struct prose_options prose_options_for(struct arena *arena, const char *base, const char *hash,
                                       const char *title, const char *page)
{
    return (struct prose_options){
        .page = page,
        .transcript = page ? text_format(arena, "%s/transcript", page) : NULL,
        .title = title,
        .media_url = hash ? served_media_url : NULL,
        .media = hash ? url_of_medium(arena, base, hash, "") : NULL,
    };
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

/* The answer's header makes it a download. With the attribute as well, a browser could show
 * neither a job's progress nor an error. */
void prose_html_download(struct html *out, const char *url, const char *label)
{
    html(out, "<a href=\"%s\">%s</a>", url, label);
}

static void write_lines(struct html *out, const char *text)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        html(out, "%s<br>", text_slice(out->markup.arena, text, (size_t)(end - text)));
    html(out, "%s", text);
}

/* Writes spans up to the next paragraph or `end`, and returns where it stopped. */
static const struct span *write_words(struct html *out, const struct span *span,
                                      const struct span *end, const struct prose_options *options)
{
    const char *page = options->page;

    for (; span < end && !span_begins_paragraph(span); span++) {
        bool is_command = page && span->kind == SPAN_COMMAND;
        bool is_transcript = is_command && text_equal(span->target, SPAN_TRANSCRIPT_LINK);

        if (page && span->kind == SPAN_THING && !options->unlinked)
            prose_html_thing(out, page, span->target, span->text);
        else if (is_transcript && options->transcript)
            prose_html_download(out, options->transcript, span->text);
        else if (is_command && !is_transcript)
            prose_html_button(out, span->target, span->text);
        else
            write_lines(out, span->text);
    }
    return span;
}

static void write_figure(struct html *out, const struct span *span,
                         const struct prose_options *options)
{
    struct arena *arena = out->markup.arena;

    if (span->kind == SPAN_PICTURE && !options->media_url) {
        html(out, "<p class=\"aside\">[Picture: %s]</p>", span->text);
    } else if (span->kind == SPAN_PICTURE) {
        struct medium picture = span_picture(arena, span);
        html(out,
             "<figure><img src=\"%s\" alt=\"%s\" width=\"%d\" height=\"%d\" "
             "loading=\"lazy\"></figure>",
             options->media_url(arena, options->media, picture.name), picture.alt, picture.width,
             picture.height);
    } else if (span->kind == SPAN_AUDIO && span->target && options->media_url) {
        html(out,
             "<audio controls preload=\"none\" src=\"%s\" aria-label=\"Recording: %s\"></audio>",
             options->media_url(arena, options->media, span->target), span->text);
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

void prose_html(struct html *out, const struct spans *spans, const struct prose_options *options)
{
    if (!spans->count)
        return;
    for (const struct span *span = spans->items, *end = span + spans->count; span < end;) {
        enum span_kind kind = span_begins_paragraph(span) ? span++->kind : SPAN_STORY;

        if (kind == SPAN_FIGURE) {
            if (span < end)
                write_figure(out, span++, options);
            continue;
        }
        open_paragraph(out, kind,
                       options->title && span < end && text_equal(span->text, options->title));
        span = write_words(out, span, end, options);
        if (kind == SPAN_HEADING)
            html(out, "</h3>");
        else
            html(out, "</p>");
    }
}

void prose_html_turn(struct html *out, const char *echo, const struct spans *reply,
                     const struct prose_options *options)
{
    if (echo)
        html(out, "<h2>%s</h2>\n", echo);
    else
        html(out, "<h2 class=\"unseen\">The opening</h2>\n");
    html(out, "<div class=\"reply\">");
    prose_html(out, reply, options);
    html(out, "</div>\n");
}
