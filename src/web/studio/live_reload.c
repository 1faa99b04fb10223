#include "web/studio/live_reload.h"

#include "web/studio/studio_layout.h"
#include "web/studio/studio.h"

static struct sitting sitting_at(struct inquiry *inquiry, const char *slug)
{
    struct sitting sitting = {.inquiry = inquiry, .arena = inquiry->arena, .local = true};

    sitting_turn_to(&sitting, slug);
    return sitting;
}

void lookout_rebuild(struct inquiry *inquiry)
{
    bool wants_game =
        text_starts(inquiry->route, "/games/*") || text_starts(inquiry->route, "/api/games/*");

    EACH (story, inquiry->request->stories) {
        struct desk desk = sitting_at(inquiry, story->key).desk;
        struct build build = desk_build_or_postpone(&desk);

        desk_put_on_show(&desk, &build);
        if (!build.hash && wants_game && text_equal(inquiry->key, story->key))
            inquiry_refuse(inquiry, HTTP_UNPROCESSABLE,
                           "this story cannot be played until its errors are mended");
    }
}

static void write_errors(struct html *out, struct inquiry *inquiry)
{
    EACH (story, inquiry->request->stories) {
        struct sitting sitting = sitting_at(inquiry, story->key);
        struct build build = desk_build_or_postpone(&sitting.desk);
        struct diagnostics errors = {0};

        EACH (it, &build.diagnostics)
            if (!it->warning)
                PUSH(inquiry->arena, &errors, *it);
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
void lookout_annotate(struct inquiry *inquiry)
{
    struct response *response = &inquiry->response;
    static const char doctype[] = "<!doctype html>";

    if (response->size < strlen(doctype) || memcmp(response->body, doctype, strlen(doctype)) != 0)
        return;

    const char *page = text_slice(inquiry->arena, response->body, response->size);
    const char *head_end = strstr(page, "</head>");
    const char *content = head_end ? strstr(head_end, "<main") : NULL;
    struct html out = {{.arena = inquiry->arena}};
    if (!content)
        return;

    buffer_add_bytes(&out.markup, page, (size_t)(head_end - page));
    layout_style(&out, inquiry, "studio/live-reload.css");
    layout_script(&out, inquiry, "studio/live-reload.js");
    buffer_add_bytes(&out.markup, head_end, (size_t)(content - head_end));
    html(&out,
         "<section id=\"lookout\" aria-label=\"Errors in your story\" aria-live=\"polite\" "
         "data-from=\"%s/studio/errors\">",
         inquiry->base);
    write_errors(&out, inquiry);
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
    write_errors(&out, sitting->inquiry);
    inquiry_reply(sitting->inquiry, HTTP_OK, "text/html; charset=utf-8", buffer_text(&out.markup),
                  out.markup.length);
}

const struct studio_route lookout_routes[] = {
    {"GET", "/studio/errors", page_lookout, FOR_AUTHORS, TAKES_NOTHING},
    {0},
};
