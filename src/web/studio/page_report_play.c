/* One play as its game's author reads it, from the Reports tab; and its export as a test. */
#include "site/authoring/reports.h"
#include "web/html/prose_html.h"
#include "web/html/url.h"
#include "web/pages/timeline_share_layout.h"
#include "web/studio/studio_pages.h"

void report_write_fault(struct html *out, const struct request_context *req,
                        const struct draft_files *files, const char *fault)
{
    struct arena *arena = req->arena;

    EACH (file, files) {
        if (!text_starts(fault, text_format(arena, "%s:", file->path)))
            continue;

        const char *digits = fault + strlen(file->path) + 1;
        const char *line = text_slice(arena, digits, strspn(digits, "0123456789"));
        if (*line) {
            html(out, "<a href=\"%s/write?file=%s&amp;line=%s\">%s, line %s</a>%s", req->draft_url,
                 url_encode(arena, file->path), line, file->path, line, digits + strlen(line));
            return;
        }
    }
    html(out, "%s", fault);
}

static void write_turn(struct html *out, struct request_context *req,
                       const struct play_excerpt *excerpt, const struct timeline_entry *entry)
{
    const struct timeline *timeline = &excerpt->timeline;
    struct prose_options options =
        prose_options_for(req->arena, req->base, timeline->hash, timeline->title, NULL);
    bool marked = entry->step == excerpt->step;

    html(out,
         "<section id=\"%s\" class=\"%s\">\n<h2><span>%s</span> <small>Turn %lld · %s%s</small>"
         "</h2>\n<div class=\"reply\">",
         marked ? "here" : text_format(req->arena, "turn-%lld", (long long)entry->step),
         marked ? "marked" : "", entry->echo ? entry->echo : "The opening", (long long)entry->step,
         entry->room, entry->on_branch ? "" : " · undone");
    prose_html(out, &entry->reply, &options);
    html(out, "</div>\n");
    if (marked && excerpt->fault) {
        struct draft_files files = draft_list_files(&req->draft);
        html(out, "<p class=\"problem\">");
        report_write_fault(out, req, &files, excerpt->fault);
        html(out, "</p>\n");
    }
    html(out, "</section>\n");
}

void studio_report_play(struct request_context *req)
{
    int64_t turn = req_path_number(req, "there is no such turn");
    struct timeline_cursor cursor =
        req_field(req, "upto") ? paging_cursor(req) : (struct timeline_cursor){.upto = -1};
    struct play_excerpt excerpt = report_excerpt(&req->draft, turn, cursor);
    const struct timeline *timeline = &excerpt.timeline;
    const char *turns = text_format(req->arena, "%s/reports/turns", req->draft_url);
    const char *page = text_format(req->arena, "%s/%lld", turns, (long long)turn);
    struct html out = studio_head(req, "A play", "studio/reports.css");

    studio_body(&out, req, "reports");
    html(&out,
         "<main class=\"reports excerpt\">\n<h1>A play, at turn %lld of %lld</h1>\n"
         "<p class=\"paging\"><a href=\"%s/reports\">Back to the reports</a> "
         "<a href=\"%s/%lld/test\">Export as a test</a> ",
         (long long)excerpt.step, (long long)timeline->step, req->draft_url, turns,
         (long long)excerpt.last);
    if (turn != excerpt.last)
        html(&out, "<a href=\"%s/test\">Export up to turn %lld</a>", page, (long long)excerpt.step);
    html(&out, "</p>\n");
    paging_earlier(&out, page, timeline);
    for (int i = timeline->entries.count - 1; i >= 0; i--)
        write_turn(&out, req, &excerpt, &timeline->entries.items[i]);
    paging_later(&out, page, timeline);
    layout_send(&out, req, HTTP_OK);
}

void studio_report_test(struct request_context *req)
{
    int64_t turn = req_path_number(req, "there is no such turn");

    author_count_build(req);

    const char *test = report_as_test(&req->draft, turn);
    req_reply_file(req, text_format(req->arena, "play-%lld.test", (long long)turn),
                   "text/plain; charset=utf-8", test, strlen(test));
}
