#include "web/studio/page_report_play.h"

#include "site/authoring/reports.h"
#include "web/html/prose_html.h"
#include "web/html/url.h"
#include "web/pages/timeline_layout.h"
#include "web/studio/studio_pages.h"

void report_write_fault(struct html *out, const struct sitting *sitting,
                        const struct draft_files *files, const char *fault)
{
    struct arena *arena = sitting->arena;

    EACH (file, files) {
        if (!text_starts(fault, text_format(arena, "%s:", file->path)))
            continue;

        const char *digits = fault + strlen(file->path) + 1;
        const char *line = text_slice(arena, digits, strspn(digits, "0123456789"));
        if (*line) {
            html(out, "<a href=\"%s/write?file=%s&amp;line=%s\">%s, line %s</a>%s", sitting->url,
                 url_encode(arena, file->path), line, file->path, line, digits + strlen(line));
            return;
        }
    }
    html(out, "%s", fault);
}

static int64_t turn_asked_for(const struct sitting *sitting)
{
    int64_t turn = 0;

    if (!http_read_count(sitting->req->item, &turn))
        fault_raise(FAULT_NOT_FOUND, "there is no such turn");
    return turn;
}

static void write_exchange(struct html *out, struct sitting *sitting,
                           const struct play_excerpt *excerpt, const struct timeline_entry *entry)
{
    const struct timeline *timeline = &excerpt->timeline;
    bool marked = entry->step == excerpt->step;

    html(out,
         "<section id=\"%s\" class=\"%s\">\n<h2><span>%s</span> <small>Turn %lld · %s%s</small>"
         "</h2>\n<div class=\"reply\">",
         marked ? "here" : text_format(sitting->arena, "turn-%lld", (long long)entry->step),
         marked ? "marked" : "", entry->echo ? entry->echo : "The opening", (long long)entry->step,
         entry->room, entry->on_branch ? "" : " · undone");
    prose_html(out, &entry->reply,
               &(struct prose_options){
                   .title = timeline->title, .base = sitting->req->base, .hash = timeline->hash});
    html(out, "</div>\n");
    if (marked && excerpt->fault) {
        struct draft_files files = draft_list_files(&sitting->draft);
        html(out, "<p class=\"problem\">");
        report_write_fault(out, sitting, &files, excerpt->fault);
        html(out, "</p>\n");
    }
    html(out, "</section>\n");
}

static void page_reported_turn(struct sitting *sitting)
{
    struct request_context *req = sitting->req;
    int64_t turn = turn_asked_for(sitting);
    struct timeline_cursor cursor =
        req_field(req, "upto") ? time_bookmark(req) : (struct timeline_cursor){.upto = -1};
    struct play_excerpt excerpt = report_excerpt(&sitting->draft, turn, cursor);
    const struct timeline *timeline = &excerpt.timeline;
    const char *turns = text_format(sitting->arena, "%s/reports/turns", sitting->url);
    const char *page = text_format(sitting->arena, "%s/%lld", turns, (long long)turn);
    struct html out = frame_head(sitting, "A play");

    layout_style(&out, req, "studio/reports.css");
    frame_body(&out, sitting, "reports");
    html(&out,
         "<main class=\"reports excerpt\">\n<h1>A play, at turn %lld of %lld</h1>\n"
         "<p class=\"paging\"><a href=\"%s/reports\">Back to the reports</a> "
         "<a href=\"%s/%lld/test\">Export as a test</a> ",
         (long long)excerpt.step, (long long)timeline->step, sitting->url, turns,
         (long long)excerpt.last);
    if (turn != excerpt.last)
        html(&out, "<a href=\"%s/test\">Export up to turn %lld</a>", page, (long long)excerpt.step);
    html(&out, "</p>\n");
    time_earlier(&out, page, timeline);
    for (int i = timeline->entries.count - 1; i >= 0; i--)
        write_exchange(&out, sitting, &excerpt, &timeline->entries.items[i]);
    time_later(&out, page, timeline);
    html(&out, "</main>\n");
    layout_send(&out, req, HTTP_OK);
}

static void page_reported_test(struct sitting *sitting)
{
    int64_t turn = turn_asked_for(sitting);

    sitting_spend(sitting);

    const char *test = report_as_test(&sitting->draft, turn);
    req_header(
        sitting->req, "Content-Disposition",
        text_format(sitting->arena, "attachment; filename=\"play-%lld.test\"", (long long)turn));
    req_reply(sitting->req, HTTP_OK, "text/plain; charset=utf-8", test, strlen(test));
}

const struct studio_route reported_turn_routes[] = {
    {"GET", "/studio/games/*/reports/turns/*", page_reported_turn, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/studio/games/*/reports/turns/*/test", page_reported_test, FOR_OWNER, TAKES_NOTHING},
    {0},
};
