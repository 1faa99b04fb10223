/* A draft's history, for scripts. */
#include <inttypes.h>

#include "base/json.h"
#include "web/studio/history_common.h"
#include "web/studio/studio_pages.h"

/* A change's number, or null for 0. */
static void write_number(struct buffer *out, const char *name, int64_t number)
{
    if (number)
        buffer_format(out, "\"%s\":%" PRId64, name, number);
    else
        buffer_format(out, "\"%s\":null", name);
}

/* Leaves the object open. */
static void open_change(struct buffer *out, const struct draft_change *change)
{
    buffer_format(out, "{\"number\":%" PRId64 ",\"time\":%" PRId64 ",\"kind\":", change->number,
                  change->made);
    json_quote(out, change->kind);
    buffer_add(out, ",\"summary\":");
    json_quote(out, change->summary);
    buffer_add(out, ",");
    write_number(out, "undoes", change->undoes);
}

static void api_list(struct sitting *sitting)
{
    struct draft_history_page page = history_view_list(sitting);
    struct buffer out = {.arena = sitting->arena};

    buffer_add(&out, "{\"changes\":[");
    EACH (change, &page.changes) {
        buffer_add(&out, change == page.changes.items ? "" : ",");
        open_change(&out, change);
        buffer_add(&out, "}");
    }
    buffer_add(&out, "],");
    write_number(&out, "earlier", page.earlier);
    buffer_format(&out, ",\"dropped\":%" PRId64 "}", page.dropped);
    req_reply_json(sitting->req, HTTP_OK, &out);
}

static const char *diff_text(struct arena *arena, const struct diff *diff)
{
    struct buffer out = {.arena = arena};

    EACH (line, diff) {
        if (line->mark == DIFF_GAP)
            buffer_format(&out, "@@ line %d\n", line->number);
        else
            buffer_format(&out, "%c%s\n", (char)line->mark, line->text);
    }
    return buffer_text(&out);
}

static void api_change(struct sitting *sitting)
{
    struct draft_change change = history_view_change(sitting);
    struct file_diffs diffs = history_view_diffs(sitting, &change);
    struct buffer out = {.arena = sitting->arena};

    open_change(&out, &change);
    buffer_add(&out, ",\"files\":[");
    EACH (it, &diffs) {
        buffer_add(&out, it == diffs.items ? "{\"path\":" : ",{\"path\":");
        json_quote(&out, it->file->path);
        buffer_format(&out, ",\"effect\":\"%s\",\"diff\":", history_view_effect(it->file));
        json_quote(&out, it->comparison == COMPARED ? diff_text(sitting->arena, &it->diff) : NULL);
        buffer_format(&out, ",\"truncated\":%s}",
                      it->diff.truncated || it->comparison == NOT_COMPARED ? "true" : "false");
    }
    buffer_add(&out, "]}");
    req_reply_json(sitting->req, HTTP_OK, &out);
}

static void api_undo(struct sitting *sitting)
{
    struct draft_undo undo = history_view_undo(sitting);
    struct buffer out = {.arena = sitting->arena};

    buffer_add(&out, "{");
    if (undo.conflicts.count) {
        buffer_format(&out,
                      "\"error\":\"later edits clash with that undo. Nothing was changed\","
                      "\"overwrite\":\"%s\",\"clashes\":[",
                      undo.overwrite);
        EACH (path, &undo.conflicts) {
            buffer_add(&out, path == undo.conflicts.items ? "" : ",");
            json_quote(&out, *path);
        }
        buffer_add(&out, "]");
    } else {
        write_number(&out, "change", undo.number);
    }
    buffer_add(&out, "}");
    req_reply_json(sitting->req, undo.conflicts.count ? HTTP_CONFLICT : HTTP_OK, &out);
}

const struct studio_route history_api_routes[] = {
    {"GET", "/api/studio/games/*/history", api_list, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/api/studio/games/*/history/*", api_change, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/api/studio/games/*/history/*/file", history_view_send_file, FOR_OWNER, TAKES_NOTHING},
    {"POST", "/api/studio/games/*/history/*/undo", api_undo, FOR_OWNER, TAKES_FORM},
    {0},
};
