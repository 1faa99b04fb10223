/* An author's list of games, and uploads: by form, and by script. */
#include "web/studio/page_upload.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/utf8.h"
#include "site/authoring/sandboxed_build.h"
#include "web/html/url.h"
#include "web/studio/history_common.h"
#include "web/studio/studio_pages.h"

enum { MOST_NAME_BYTES = 1000 };

void upload_form(struct html *out, struct sitting *sitting)
{
    bool again = sitting->url != NULL;

    html(out,
         "<form method=\"post\" action=\"%s%s/upload\" enctype=\"multipart/form-data\">\n"
         "<input type=\"hidden\" name=\"csrf\" value=\"%s\">\n"
         "<label>File <small>A zip of a story’s folder, a game database, a story file, a Scott "
         "Adams game, a Trizbort map or "
         "a script, up to %d MB.%s</small> <input type=\"file\" name=\"file\" required></label>\n",
         again ? sitting->url : sitting->req->base, again ? "" : "/studio", sitting_csrf(sitting),
         LIMIT_UPLOAD_BYTES >> 20,
         again ? " You will be shown what it replaces first. No release is changed." : "");
    if (!again)
        html(
            out,
            "<label>Address <small>Optional. Its page will be /games/ADDRESS.</small> "
            "<input name=\"slug\" value=\"%s\" maxlength=\"%d\" autocapitalize=\"none\"></label>\n",
            sitting_field(sitting, "slug"), LIMIT_ID_BYTES);
    html(out, "<button class=\"button quiet\">Upload</button>\n</form>\n");
}

static void write_game(struct html *out, const struct sitting *sitting, const char *slug,
                       const char *title)
{
    html(out, "<li><a href=\"%s/studio/games/%s\">%s</a> <small>/games/%s</small></li>\n",
         sitting->req->base, url_encode(sitting->arena, slug), title, slug);
}

static void write_own_games(struct html *out, struct sitting *sitting)
{
    struct stored_drafts drafts =
        drafts_of_author(sitting->req->site, sitting->arena, sitting->author.id);

    if (drafts.count) {
        html(out, "<ul class=\"games\">\n");
        EACH (draft, &drafts)
            write_game(out, sitting, draft->slug, draft->title);
        html(out, "</ul>\n");
    } else {
        html(out, "<p>You have no games yet. A new one is a draft, which only you can see.</p>\n");
    }
    html(out, "<p><a class=\"button\" href=\"%s/studio/new\">Start a new game</a></p>\n",
         sitting->req->base);
    html(out, "<h2>Or upload one</h2>\n");
    upload_form(out, sitting);
}

static void page_home(struct sitting *sitting)
{
    struct html out = frame_head(sitting, "Your games");

    frame_body(&out, sitting, NULL);
    html(&out, "<main class=\"narrow\">\n<h1>Your games</h1>\n");
    if (sitting->local) {
        html(&out, "<p>These are your own files. Saving here changes them.</p>\n"
                   "<ul class=\"games\">\n");
        EACH (story, sitting->req->request->stories)
            write_game(&out, sitting, story->key, story->value);
        html(&out, "</ul>\n");
    } else {
        write_own_games(&out, sitting);
    }
    html(&out, "</main>\n");
    layout_send(&out, sitting->req, HTTP_OK);
}

static struct upload take_in(struct sitting *sitting, bool ask)
{
    struct source_file *file = &sitting->upload;

    if (sitting->local)
        fault_raise(FAULT_INPUT, "this server is showing your own files, and takes no uploads");
    if (!file->size)
        fault_raise(FAULT_INPUT, "no file was sent, or it is empty");
    if (!file->path || !*file->path)
        file->path = "upload";
    if (strlen(file->path) > MOST_NAME_BYTES ||
        file->path[utf8_valid_prefix(file->path, strlen(file->path))])
        fault_raise(FAULT_INPUT, "the file's name must be UTF-8, of up to %d bytes",
                    MOST_NAME_BYTES);
    sitting_spend(sitting);
    return draft_upload(&sitting->draft, file, ask);
}

struct attempt {
    struct sitting sitting; /* turned to the game that it would make */
    struct upload upload;
};

static void take_in_by_form(void *context)
{
    struct attempt *attempt = context;
    struct sitting *sitting = &attempt->sitting;
    const char *slug = text_trim(sitting->arena, sitting_field(sitting, "slug"));
    const char *name = sitting->upload.path ? sitting->upload.path : "";
    const char *ending = strrchr(name, '.');

    if (!sitting->url) {
        name = ending ? text_slice(sitting->arena, name, (size_t)(ending - name)) : name;
        sitting_turn_to(sitting, *slug ? slug : site_slug_from(sitting->arena, name));
        if (draft_exists(&sitting->draft))
            fault_raise(FAULT_INPUT,
                        "you have a game at the address \"%s\" already. Choose another, or upload "
                        "this on that game's own page to replace it",
                        sitting->draft.slug);
    }
    attempt->upload = take_in(sitting, true);
}

static void confirm(void *context)
{
    struct attempt *attempt = context;
    struct sitting *sitting = &attempt->sitting;

    sitting_spend(sitting);
    attempt->upload = draft_confirm_upload(&sitting->draft, sitting_field(sitting, "upload"),
                                           sitting_field(sitting, "state"));
}

/* Lists the files to which `effect` would be done, unless there are none. */
static void write_effect(struct html *out, const struct upload *upload, const char *effect,
                         const char *heading)
{
    int count = 0;

    EACH (file, &upload->files) {
        if (!text_equal(history_view_effect(file), effect))
            continue;
        if (!count++)
            html(out, "<h2>%s</h2>\n<ul class=\"paths\" id=\"%s\">\n", heading, effect);
        html(out, "<li>%s</li>\n", file->path);
    }
    if (count)
        html(out, "</ul>\n");
}

/* With `again`, the draft has changed since this was last shown. */
static void ask_to_confirm(struct sitting *sitting, const struct upload *upload, bool again)
{
    struct html out = frame_head(sitting, "Replace the draft?");

    layout_style(&out, sitting->req, "studio/history.css");
    frame_body(&out, sitting, "");
    html(&out, "<main class=\"narrow\">\n<h1>Replace the draft?</h1>\n");
    if (again)
        frame_problem(&out, "The draft has changed since you were asked. Look this over again.");
    html(&out, "<p>Nothing has been changed yet. <b>%s</b> was read as a %s", upload->name,
         upload->format);
    if (upload->build.diagnostics.error_count)
        html(&out, ", and has errors.</p>\n");
    else
        html(&out, ", with the title “%s”.</p>\n", upload->build.title);
    write_effect(&out, upload, "deleted", "These files will be deleted");
    write_effect(&out, upload, "changed", "These files will be replaced");
    write_effect(&out, upload, "added", "These files will be added");
    html(&out,
         "<p>The <a href=\"%s/history\">History</a> tab can bring back all of them, or any one. "
         "No release is changed.</p>\n",
         sitting->url);
    if (upload->drops_history)
        html(&out,
             "<p class=\"problem\">Your drafts and their history are near their limit of %d MB, so "
             "the oldest changes will be forgotten. <a href=\"%s/source.zip\">Download the "
             "draft</a> to keep a copy of your own.</p>\n",
             LIMIT_AUTHOR_BYTES >> 20, sitting->url);
    frame_form(&out, sitting, text_format(sitting->arena, "%s/upload/confirm", sitting->url));
    html(&out,
         "<input type=\"hidden\" name=\"upload\" value=\"%s\">\n"
         "<input type=\"hidden\" name=\"state\" value=\"%s\">\n"
         "<p class=\"choices\"><button class=\"button\">Replace the draft</button>\n"
         "<a class=\"button quiet\" href=\"%s\">Keep the draft</a></p>\n</form>\n",
         upload->token, upload->state, sitting->url);
    frame_diagnostics(&out, sitting, &upload->build.diagnostics, false);
    html(&out, "</main>\n");
    layout_send(&out, sitting->req, again ? HTTP_CONFLICT : HTTP_OK);
}

static void answer_form(struct sitting *sitting, void (*work)(void *context))
{
    struct attempt attempt = {.sitting = *sitting};
    const struct build *build = &attempt.upload.build;
    enum http_status status = HTTP_UNPROCESSABLE;
    const char *problem = sitting_try(sitting, work, &attempt, &status);
    bool taken = attempt.upload.outcome == UPLOAD_DONE;

    if (attempt.upload.outcome == UPLOAD_WAITING) {
        ask_to_confirm(&attempt.sitting, &attempt.upload, work == confirm);
        return;
    }
    if (taken && !build->diagnostics.count) {
        req_redirect(sitting->req, attempt.sitting.url);
        return;
    }

    const char *title = "That upload was refused";
    if (taken)
        title =
            build->diagnostics.error_count ? "Uploaded, with errors" : "Uploaded, with warnings";

    struct html out = frame_head(sitting, title);
    frame_body(&out, sitting, sitting->url ? "" : NULL);
    html(&out, "<main class=\"narrow\">\n<h1>%s</h1>\n", title);
    if (taken)
        html(&out, "<p><a class=\"button\" href=\"%s\">Go on to %s</a></p>\n", attempt.sitting.url,
             build->title);
    else
        html(&out, "<p>Nothing has been changed.</p>\n");
    frame_problem(&out, problem);
    frame_diagnostics(&out, sitting, &build->diagnostics, false);
    if (!taken) {
        html(&out, "<h2>Try again</h2>\n");
        upload_form(&out, sitting);
    }
    html(&out, "</main>\n");
    layout_send(&out, sitting->req, taken ? HTTP_OK : status);
}

static void page_upload(struct sitting *sitting)
{
    answer_form(sitting, take_in_by_form);
}

static void page_confirm_upload(struct sitting *sitting)
{
    answer_form(sitting, confirm);
}

static void api_upload(struct sitting *sitting)
{
    struct buffer out = {.arena = sitting->arena};

    sitting_turn_to(sitting, sitting->req->key);

    struct upload upload = take_in(sitting, false);
    bool taken = upload.outcome == UPLOAD_DONE;
    buffer_add(&out, taken ? "{\"title\":" : "{\"error\":");
    json_quote(&out, taken ? upload.build.title : "the upload has faults. Nothing was changed");
    buffer_format(&out, ",\"diagnostics\":%s}",
                  build_diagnostics_json(sitting->arena, &upload.build.diagnostics));
    req_reply_json(sitting->req, taken ? HTTP_OK : HTTP_UNPROCESSABLE, &out);
}

const struct studio_route upload_routes[] = {
    {"GET", "/studio", page_home, FOR_AUTHORS, TAKES_NOTHING},
    {"GET", "/studio/", page_home, FOR_AUTHORS, TAKES_NOTHING},
    {"POST", "/studio/upload", page_upload, FOR_AUTHORS, TAKES_UPLOAD},
    {"POST", "/studio/games/*/upload", page_upload, FOR_OWNER, TAKES_UPLOAD},
    {"POST", "/studio/games/*/upload/confirm", page_confirm_upload, FOR_OWNER, TAKES_FORM},
    {"POST", "/api/studio/games/*", api_upload, FOR_AUTHORS, TAKES_UPLOAD},
    {0},
};
