/* The JSON API for a draft's history. */
#include <inttypes.h>

#include "base/json.h"
#include "web/studio/history_common.h"
#include "web/studio/studio_pages.h"

/* A change's number as JSON, where 0 becomes null. */
static const char *number_or_null(struct arena *arena, int64_t number)
{
    return number ? text_format(arena, "%" PRId64, number) : "null";
}

/* Writes a change as an object, and leaves it open. */
static void open_change(struct buffer *out, const struct request_context *req,
                        const struct draft_change *change)
{
    buffer_format(out,
                  "{\"number\":%" PRId64 ",\"time\":%" PRId64
                  ",\"kind\":%s,\"summary\":%s,\"undoes\":%s",
                  change->number, change->made, req_quote(req, change->kind),
                  req_quote(req, change->summary), number_or_null(req->arena, change->undoes));
}

void studio_api_history(struct request_context *req)
{
    struct draft_history_page page = history_read_page(req);
    struct buffer out = {.arena = req->arena};

    buffer_add(&out, "{\"changes\":[");
    EACH (change, &page.changes) {
        buffer_add(&out, change == page.changes.items ? "" : ",");
        open_change(&out, req, change);
        buffer_add(&out, "}");
    }
    buffer_format(&out, "],\"earlier\":%s,\"dropped\":%" PRId64 "}",
                  number_or_null(req->arena, page.earlier), page.dropped);
    req_reply_json(req, HTTP_OK, buffer_text(&out));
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

void studio_api_change(struct request_context *req)
{
    struct draft_change change = history_read_change(req);
    struct file_diffs diffs = history_diffs(req, &change);
    struct buffer out = {.arena = req->arena};

    open_change(&out, req, &change);
    buffer_add(&out, ",\"files\":[");
    EACH (it, &diffs) {
        buffer_add(&out, it == diffs.items ? "{\"path\":" : ",{\"path\":");
        json_quote(&out, it->file->path);
        buffer_format(&out, ",\"effect\":\"%s\",\"diff\":", history_effect(it->file));
        json_quote(&out, it->comparison == COMPARED ? diff_text(req->arena, &it->diff) : NULL);
        buffer_format(&out, ",\"truncated\":%s}",
                      it->diff.truncated || it->comparison == NOT_COMPARED ? "true" : "false");
    }
    buffer_add(&out, "]}");
    req_reply_json(req, HTTP_OK, buffer_text(&out));
}

void studio_api_undo(struct request_context *req)
{
    struct draft_undo undo = history_undo_change(req);
    struct buffer out = {.arena = req->arena};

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
        buffer_format(&out, "\"change\":%s", number_or_null(req->arena, undo.number));
    }
    buffer_add(&out, "}");
    req_reply_json(req, undo.conflicts.count ? HTTP_CONFLICT : HTTP_OK, buffer_text(&out));
}
