/* The dialogue editor's page, and the routes that its script calls. */
#include "site/authoring/dialogue_preview.h"
#include "site/authoring/dialogue_source.h"
#include "web/studio/editor_session.h"
#include "web/studio/studio_layout.h"
#include "web/studio/studio_pages.h"

static void page_editor(struct sitting *sitting)
{
    struct html out = frame_head(sitting, "Dialogue");

    layout_style(&out, sitting->req, "studio/dialogue.css");
    frame_editor(&out, sitting, "dialogue");
    frame_body(&out, sitting, "dialogue");
    editor_session_open_main(&out, sitting, "dialogue");
    html(&out,
         "<h1 class=\"unseen\">Dialogue</h1>\n"
         "<noscript><p class=\"problem\">The dialogue editor needs JavaScript.</p></noscript>\n"
         "</main>\n");
    layout_send(&out, sitting->req, HTTP_OK);
}

static void reply(struct sitting *sitting, const char *json)
{
    struct buffer out = {.arena = sitting->arena};

    buffer_add(&out, json);
    req_reply_json(sitting->req, HTTP_OK, &out);
}

static const char *survey(struct sitting *sitting)
{
    struct build build = draft_build_or_postpone(&sitting->draft);

    return dialogue_source_read(&sitting->draft, &build);
}

static void api_survey(struct sitting *sitting)
{
    sitting_spend(sitting);
    reply(sitting, survey(sitting));
}

/* The versions are those that this request wrote. The survey's may already be another tab's. */
static void api_save(struct sitting *sitting)
{
    struct strings versions = {0};

    sitting_spend(sitting);

    struct draft_files edits =
        dialogue_source_edits(sitting->arena, sitting_field(sitting, "files"));
    if (!draft_write(&sitting->draft, &edits))
        req_refuse(sitting->req, HTTP_CONFLICT,
                   "a file has been changed elsewhere since it was read. Nothing was saved");
    sitting->req->advice = "your changes were saved, but the server cannot show them just now. "
                           "Save again, or reload";
    EACH (edit, &edits)
        PUSH(sitting->arena, &versions, text_format(sitting->arena, "\"%s\"", edit->version));
    reply(sitting, text_format(sitting->arena, "{\"versions\":[%s],\"survey\":%s}",
                               text_join(sitting->arena, &versions, ","), survey(sitting)));
}

/* An older build would not be what the author sees. */
static struct build sound_build(struct sitting *sitting)
{
    sitting_spend(sitting);

    struct build build = draft_build(&sitting->draft);
    if (build.diagnostics.error_count)
        req_refuse(sitting->req, HTTP_UNPROCESSABLE,
                   "the story has errors, which must be mended first");
    return build;
}

static void api_simulate(struct sitting *sitting)
{
    struct build build = sound_build(sitting);

    reply(sitting, dialogue_preview_play(sitting->arena, draft_game(&sitting->draft, &build),
                                         sitting_field(sitting, "plan")));
}

static void api_import(struct sitting *sitting)
{
    struct source_file script = sitting->upload;

    if (!script.size)
        fault_raise(FAULT_INPUT, "no script was sent, or it is empty");
    script.path = *script.path ? script.path : "script.txt";
    sitting_spend(sitting);
    reply(sitting, dialogue_source_import(sitting->arena, &script));
}

static void page_inventory(struct sitting *sitting)
{
    sound_build(sitting);

    const char *csv = dialogue_source_csv(&sitting->draft);
    req_header(sitting->req, "Content-Disposition", "attachment; filename=\"inventory.csv\"");
    req_reply(sitting->req, HTTP_OK, "text/csv; charset=utf-8", csv, strlen(csv));
}

const struct studio_route dialogue_routes[] = {
    {"GET", "/studio/games/*/dialogue", page_editor, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/studio/games/*/dialogue/inventory", page_inventory, FOR_OWNER, TAKES_NOTHING},
    {"GET", "/api/studio/games/*/dialogue", api_survey, FOR_OWNER, TAKES_NOTHING},
    {"POST", "/api/studio/games/*/dialogue", api_save, FOR_OWNER, TAKES_FORM},
    {"POST", "/api/studio/games/*/dialogue/simulate", api_simulate, FOR_OWNER, TAKES_FORM},
    {"POST", "/api/studio/games/*/dialogue/import", api_import, FOR_OWNER, TAKES_UPLOAD},
    {0},
};
