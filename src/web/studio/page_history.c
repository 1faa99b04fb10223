/* The History tab: the list of a draft's changes, one change as a difference, and undoing it. */
#include <time.h>

#include "base/limits.h"
#include "compiler/find_files.h"
#include "web/html/url.h"
#include "web/studio/history_common.h"
#include "web/studio/studio_layout.h"
#include "web/studio/studio_pages.h"

static struct html open_page(struct sitting *sitting, const char *title)
{
    struct html out = frame_head(sitting, title);

    layout_style(&out, sitting->req, "studio/history.css");
    frame_body(&out, sitting, "history");
    html(&out, "<main class=\"history\">\n<h1>%s</h1>\n", title);
    return out;
}

static void close_page(struct html *out, struct sitting *sitting, enum http_status status)
{
    html(out, "</main>\n");
    layout_send(out, sitting->req, status);
}

static const char *url_of_change(const struct sitting *sitting, int64_t number)
{
    return text_format(sitting->arena, "%s/history/%lld", sitting->url, (long long)number);
}

static void write_number_and_time(struct html *out, const struct draft_change *change)
{
    time_t made = (time_t)change->made;
    char date[64];

    strftime(date, sizeof date, "%Y-%m-%d %H:%M", gmtime_r(&made, &(struct tm){0}));
    html(out, "<small>Change %lld, %s UTC</small>", (long long)change->number, date);
}

static void page_list(struct sitting *sitting)
{
    struct draft_history_page page = history_view_list(sitting);
    struct html out = open_page(sitting, "History");

    if (page.changes.count)
        html(&out, "<p>Choose a change to see what it did, or to undo it.%s</p>\n",
             sitting->local ? " Edits made outside the studio are not listed." : "");
    else
        html(&out, "<p>No changes yet. Every save, upload, rename and deletion in the studio will "
                   "be listed here, and can be undone.</p>\n");
    html(&out, "<ul class=\"changes\">\n");
    EACH (change, &page.changes) {
        html(&out, "<li><a href=\"%s\">%s</a> ", url_of_change(sitting, change->number),
             change->summary);
        write_number_and_time(&out, change);
        html(&out, "</li>\n");
    }
    html(&out, "</ul>\n");
    if (page.earlier)
        html(&out, "<p><a href=\"%s/history?from=%lld\">Earlier changes</a></p>\n", sitting->url,
             (long long)page.earlier);
    if (page.dropped)
        html(&out,
             "<p id=\"dropped\">%lld older %s been forgotten, to keep your drafts and their "
             "history within %d MB.</p>\n",
             (long long)page.dropped, page.dropped == 1 ? "change has" : "changes have",
             LIMIT_AUTHOR_BYTES >> 20);
    close_page(&out, sitting, HTTP_OK);
}

/* Leaves the form open, for its button. `path` may be empty. */
static void open_undo_form(struct html *out, struct sitting *sitting, int64_t number,
                           const char *path)
{
    frame_form(out, sitting,
               text_format(sitting->arena, "%s/undo", url_of_change(sitting, number)));
    if (*path)
        html(out, "<input type=\"hidden\" name=\"path\" value=\"%s\">\n", path);
}

static void write_diff(struct html *out, const struct diff *diff)
{
    html(out, "<div class=\"diff\">\n");
    EACH (line, diff) {
        if (line->mark == DIFF_GAP)
            html(out, "<small>Line %d</small>\n", line->number);
        else if (line->mark == DIFF_REMOVED)
            html(out, "<del>%s</del>\n", line->text);
        else if (line->mark == DIFF_ADDED)
            html(out, "<ins>%s</ins>\n", line->text);
        else
            html(out, "<span>%s</span>\n", line->text);
    }
    html(out, "</div>\n");
}

static void write_file(struct html *out, struct sitting *sitting, const struct draft_change *change,
                       const struct file_diff *it)
{
    const struct changed_file *file = it->file;
    const char *url = url_of_change(sitting, change->number);
    const char *path = url_encode(sitting->arena, file->path);

    html(out, "<section>\n<h2>%s <small>%s</small></h2>\n", file->path, history_view_effect(file));
    if (it->comparison == NOT_COMPARED)
        html(out, "<p><a href=\"%s?path=%s\">Show the difference</a></p>\n", url, path);
    else if (it->comparison == NOT_TEXT && !files_is_media_name(file->path))
        html(out, "<p>This file is too large to compare, or is not text.</p>\n");
    else if (it->diff.count)
        write_diff(out, &it->diff);
    else if (it->comparison == COMPARED && *file->old_version && *file->new_version)
        html(out, "<p>Only its encoding or its line endings changed.</p>\n");
    if (it->diff.truncated)
        html(out, "<p>The rest is too long to show. Download the file to see it.</p>\n");
    html(out, "<div class=\"choices\">\n");
    if (change->files.count > 1) {
        open_undo_form(out, sitting, change->number, file->path);
        html(out,
             "<button class=\"button quiet small\" aria-label=\"Undo for this file only: %s\">"
             "Undo for this file only</button>\n</form>\n",
             file->path);
    }
    if (*file->old_version)
        html(out, "<a href=\"%s/file?path=%s&amp;side=before\">Download it as it was before</a>\n",
             url, path);
    if (*file->new_version)
        html(out, "<a href=\"%s/file?path=%s&amp;side=after\">Download it as it was after</a>\n",
             url, path);
    html(out, "</div>\n</section>\n");
}

/* `problem` and `news` may be null. */
static void show_change(struct sitting *sitting, const char *problem, const char *news,
                        enum http_status status)
{
    struct draft_change change = history_view_change(sitting);
    struct html out = open_page(sitting, change.summary);

    frame_problem(&out, problem);
    if (news)
        html(&out, "<p class=\"news\" role=\"status\">%s</p>\n", news);
    html(&out, "<p>");
    write_number_and_time(&out, &change);
    html(&out, "</p>\n<div class=\"choices\">\n");
    if (!text_equal(change.kind, "create")) {
        open_undo_form(&out, sitting, change.number, "");
        html(&out, "<button class=\"button\">Undo this change</button>\n</form>\n");
    }
    html(&out, "<a href=\"%s/history\">All changes</a>\n</div>\n", sitting->url);
    if (!text_equal(change.kind, "rename")) {
        struct file_diffs diffs = history_view_diffs(sitting, &change);
        EACH (diff, &diffs)
            write_file(&out, sitting, &change, diff);
    }
    close_page(&out, sitting, status);
}

static void page_change(struct sitting *sitting)
{
    show_change(sitting, NULL, NULL, HTTP_OK);
}

static void ask_to_overwrite(struct sitting *sitting, const struct draft_undo *undo)
{
    struct draft_change change = history_view_change(sitting);
    struct html out = open_page(sitting, "Overwrite later edits?");

    html(&out,
         "<p>Nothing has been changed yet. These files have been edited since change %lld (%s), in "
         "ways that cannot be kept if it is undone:</p>\n<ul class=\"paths\" id=\"clashes\">\n",
         (long long)change.number, change.summary);
    EACH (path, &undo->conflicts)
        html(&out, "<li>%s</li>\n", *path);
    html(&out, "</ul>\n<p>They can be put back whole, as they were before that change. What is in "
               "them now will stay in the history.</p>\n");
    open_undo_form(&out, sitting, change.number, sitting_field(sitting, "path"));
    html(&out,
         "<input type=\"hidden\" name=\"overwrite\" value=\"%s\">\n"
         "<p class=\"choices\"><button class=\"button\">Put them back</button>\n"
         "<a class=\"button quiet\" href=\"%s\">Leave them</a></p>\n</form>\n",
         undo->overwrite, url_of_change(sitting, change.number));
    close_page(&out, sitting, HTTP_CONFLICT);
}

struct undo_attempt {
    struct sitting *sitting;
    struct draft_undo undo;
};

static void try_undo(void *context)
{
    struct undo_attempt *attempt = context;

    attempt->undo = history_view_undo(attempt->sitting);
}

static void page_undo(struct sitting *sitting)
{
    struct undo_attempt attempt = {.sitting = sitting};
    enum http_status status = HTTP_OK;
    const char *problem = sitting_try(sitting, try_undo, &attempt, &status);

    if (problem)
        show_change(sitting, problem, NULL, status);
    else if (attempt.undo.conflicts.count)
        ask_to_overwrite(sitting, &attempt.undo);
    else if (!attempt.undo.number)
        show_change(sitting, NULL, "That has been undone already.", HTTP_OK);
    else
        req_redirect(sitting->req, url_of_change(sitting, attempt.undo.number));
}

const struct studio_route history_page_routes[] = {
    {"GET", "/studio/games/*/history", page_list, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/studio/games/*/history/*", page_change, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/studio/games/*/history/*/file", history_view_send_file, FOR_OWNER, TAKES_NOTHING},
    {"POST", "/studio/games/*/history/*/undo", page_undo, FOR_OWNER, TAKES_FORM},
    {0},
};
