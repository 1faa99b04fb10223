#include "web/studio/live_reload.h"

#include "web/studio/studio_layout.h"
#include "web/studio/studio_pages.h"

static struct sitting sitting_at(struct request_context *req, const char *slug)
{
    struct sitting sitting = {.req = req, .arena = req->arena, .local = true};

    sitting_turn_to(&sitting, slug);
    return sitting;
}

void live_reload_rebuild(struct request_context *req)
{
    bool wants_game =
        text_starts(req->route, "/games/*") || text_starts(req->route, "/api/games/*");

    EACH (story, req->request->stories) {
        struct draft draft = sitting_at(req, story->key).draft;
        struct build build = draft_build_or_postpone(&draft);

        draft_serve_build(&draft, &build);
        if (!build.hash && wants_game && text_equal(req->key, story->key))
            req_refuse(req, HTTP_UNPROCESSABLE,
                       "this story cannot be played until its errors are mended");
    }
}

static void write_errors(struct html *out, struct request_context *req)
{
    EACH (story, req->request->stories) {
        struct sitting sitting = sitting_at(req, story->key);
        struct build build = draft_build_or_postpone(&sitting.draft);
        struct diagnostics errors = {0};

        EACH (it, &build.diagnostics)
            if (!it->warning)
                PUSH(req->arena, &errors, *it);
        if (build.postponed)
            frame_diagnostics(out, &sitting, &build.diagnostics, false);
        if (!errors.count)
            continue;
        html(out, "<p><a href=\"%s/write\">%s</a> has errors%s.</p>\n", sitting.url, story->key,
             build.hash ? ", so its last sound build is being played" : "");
        frame_diagnostics(out, &sitting, &errors, true);
    }
}

/* All that a player or an author wrote is escaped, so these tags can only be the page's own. */
void live_reload_annotate(struct request_context *req)
{
    struct response *response = &req->response;
    static const char doctype[] = "<!doctype html>";

    if (response->size < strlen(doctype) || memcmp(response->body, doctype, strlen(doctype)) != 0)
        return;

    const char *page = text_slice(req->arena, response->body, response->size);
    const char *head_end = strstr(page, "</head>");
    const char *content = head_end ? strstr(head_end, "<main") : NULL;
    struct html out = {{.arena = req->arena}};
    if (!content)
        return;

    buffer_add_bytes(&out.markup, page, (size_t)(head_end - page));
    layout_style(&out, req, "studio/live-reload.css");
    layout_script(&out, req, "studio/live-reload.js");
    buffer_add_bytes(&out.markup, head_end, (size_t)(content - head_end));
    html(&out,
         "<section id=\"lookout\" aria-label=\"Errors in your story\" aria-live=\"polite\" "
         "data-from=\"%s/studio/errors\">",
         req->base);
    write_errors(&out, req);
    html(&out, "</section>\n");
    buffer_add(&out.markup, content);
    response->body = out.markup.bytes;
    response->size = out.markup.length;
}

/* The errors alone, for www/studio/live-reload.js. */
static void page_lookout(struct sitting *sitting)
{
    struct html out = {{.arena = sitting->arena}};

    if (!sitting->local)
        fault_raise(FAULT_NOT_FOUND, "there is no such page");
    write_errors(&out, sitting->req);
    req_reply(sitting->req, HTTP_OK, "text/html; charset=utf-8", buffer_text(&out.markup),
              out.markup.length);
}

const struct studio_route live_reload_routes[] = {
    {"GET", "/studio/errors", page_lookout, FOR_AUTHORS, TAKES_NOTHING},
    {0},
};
