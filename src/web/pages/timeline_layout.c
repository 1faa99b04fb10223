/* The frame of these pages, and the paging that the timeline shares with a shared transcript. */
#include "web/pages/timeline_layout.h"

#include <inttypes.h>

#include "web/pages/accent.h"
#include "web/pages/layout.h"

struct html time_open(struct inquiry *inquiry, struct time_page page)
{
    struct html out = layout_head(
        inquiry,
        page.game ? text_format(inquiry->arena, "%s · %s", page.heading, page.game) : page.heading);

    layout_unlisted(&out);
    layout_style(&out, inquiry, "timeline.css");
    accent_link(&out, inquiry, page.accent);
    if (page.script)
        layout_script(&out, inquiry, page.script);
    layout_body(&out, inquiry);
    html(&out, "<main class=\"time\">\n<h1>%s</h1>\n", page.heading);
    if (page.game)
        html(&out, "<p class=\"headline\">%s</p>\n", page.game);
    return out;
}

void time_send(struct html *out, struct inquiry *inquiry, enum http_status status)
{
    html(out, "</main>\n");
    layout_send(out, inquiry, status);
}

/* A mark only saves work, so one that cannot be read is done without. */
struct bookmark time_bookmark(const struct inquiry *inquiry)
{
    const char *mark = inquiry_field(inquiry, "mark");
    struct strings parts = text_split(inquiry->arena, mark ? mark : "", ".");
    struct bookmark bookmark = {.upto = INT64_MAX};

    inquiry_step(inquiry, "upto", &bookmark.upto);
    if (parts.count == 5 && http_read_count(parts.items[0], &bookmark.from) &&
        http_read_count(parts.items[1], &bookmark.branch) &&
        http_read_count(parts.items[2], &bookmark.step) &&
        http_read_count(parts.items[3], &bookmark.run_end) &&
        http_read_count(parts.items[4], &bookmark.run_moved))
        return bookmark;
    return (struct bookmark){.upto = bookmark.upto};
}

const char *time_mark(struct arena *arena, struct bookmark bookmark)
{
    return text_format(arena, "%" PRId64 ".%" PRId64 ".%" PRId64 ".%" PRId64 ".%" PRId64,
                       bookmark.from, bookmark.branch, bookmark.step, bookmark.run_end,
                       bookmark.run_moved);
}

const char *time_url(struct arena *arena, const char *page, struct bookmark bookmark)
{
    const char *url = text_format(arena, "%s?upto=%" PRId64, page, bookmark.upto);

    return bookmark.from ? text_format(arena, "%s&mark=%s", url, time_mark(arena, bookmark)) : url;
}

void time_earlier(struct html *out, const char *page, const struct timeline *timeline)
{
    struct arena *arena = out->markup.arena;

    if (timeline->earlier.from)
        html(out,
             "<p class=\"paging\"><a rel=\"prev\" href=\"%s\">Earlier turns</a> "
             "<a href=\"%s\">The beginning</a></p>\n",
             time_url(arena, page, timeline->earlier),
             time_url(arena, page, (struct bookmark){.upto = TIMELINE_PAGE - 1}));
}

void time_later(struct html *out, const char *page, const struct timeline *timeline)
{
    struct bookmark later = {.upto = timeline->here.upto + TIMELINE_PAGE};

    if (timeline->here.upto < timeline->step)
        html(out,
             "<p class=\"paging\"><a rel=\"next\" href=\"%s\">Later turns</a> "
             "<a href=\"%s\">The latest</a></p>\n",
             time_url(out->markup.arena, page, later), page);
}
