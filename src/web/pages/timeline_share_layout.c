/* Opens these pages, and encodes the cursor that pages through a timeline. */
#include "web/pages/timeline_share_layout.h"

#include <inttypes.h>

struct html play_pages_open(struct request_context *req, struct timeline_layout page)
{
    struct html out =
        layout_head(req, page.game ? text_format(req->arena, "%s · %s", page.heading, page.game)
                                   : page.heading);

    shell_noindex(&out);
    layout_style(&out, req, "timeline.css");
    layout_accent(&out, req, page.accent);
    if (page.script)
        layout_script(&out, req, page.script);
    layout_body(&out, req);
    html(&out, "<main class=\"time\">\n<h1>%s</h1>\n", page.heading);
    if (page.game)
        html(&out, "<p class=\"headline\">%s</p>\n", page.game);
    return out;
}

/* The mark is only an optimisation, so a malformed one is ignored. */
struct timeline_cursor paging_cursor(const struct request_context *req)
{
    struct strings parts = text_split(req->arena, req_text(req, "mark"), ".");
    struct timeline_cursor cursor = {.upto = INT64_MAX};

    req_number(req, "upto", &cursor.upto);
    if (parts.count == 5 && http_read_count(parts.items[0], &cursor.from) &&
        http_read_count(parts.items[1], &cursor.branch) &&
        http_read_count(parts.items[2], &cursor.step) &&
        http_read_count(parts.items[3], &cursor.run_end) &&
        http_read_count(parts.items[4], &cursor.run_moved))
        return cursor;
    return (struct timeline_cursor){.upto = cursor.upto};
}

const char *paging_mark(struct arena *arena, struct timeline_cursor cursor)
{
    return text_format(arena, "%" PRId64 ".%" PRId64 ".%" PRId64 ".%" PRId64 ".%" PRId64,
                       cursor.from, cursor.branch, cursor.step, cursor.run_end, cursor.run_moved);
}

const char *paging_url(struct arena *arena, const char *page, struct timeline_cursor cursor)
{
    const char *url = text_format(arena, "%s?upto=%" PRId64, page, cursor.upto);

    return cursor.from ? text_format(arena, "%s&mark=%s", url, paging_mark(arena, cursor)) : url;
}

void paging_earlier(struct html *out, const char *page, const struct timeline *timeline)
{
    struct arena *arena = out->markup.arena;

    if (timeline->earlier.from)
        html(out,
             "<p class=\"paging\"><a rel=\"prev\" href=\"%s\">Earlier turns</a> "
             "<a href=\"%s\">The beginning</a></p>\n",
             paging_url(arena, page, timeline->earlier),
             paging_url(arena, page, (struct timeline_cursor){.upto = TIMELINE_PAGE - 1}));
}

void paging_later(struct html *out, const char *page, const struct timeline *timeline)
{
    struct timeline_cursor later = {.upto = timeline->here.upto + TIMELINE_PAGE};

    if (timeline->here.upto < timeline->step)
        html(out,
             "<p class=\"paging\"><a rel=\"next\" href=\"%s\">Later turns</a> "
             "<a href=\"%s\">The latest</a></p>\n",
             paging_url(out->markup.arena, page, later), page);
}
