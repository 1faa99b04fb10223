/* Starting a game from a template. */
#include "base/limits.h"
#include "site/authoring/starter_stories.h"
#include "web/studio/studio_layout.h"
#include "web/studio/studio_pages.h"

enum { MOST_TITLE_BYTES = 200 };

static void write_form(struct html *out, struct sitting *sitting)
{
    const char *chosen = sitting_field(sitting, "template");

    frame_form(out, sitting, text_format(sitting->arena, "%s/studio/new", sitting->req->base));
    html(out,
         "<label>Title <input name=\"title\" value=\"%s\" maxlength=\"%d\" required></label>\n"
         "<label>Address <small>Optional. Its page will be /games/ADDRESS.</small> "
         "<input name=\"slug\" value=\"%s\" maxlength=\"%d\" autocapitalize=\"none\"></label>\n"
         "<fieldset class=\"templates\"><legend>Start from</legend>\n",
         sitting_field(sitting, "title"), MOST_TITLE_BYTES, sitting_field(sitting, "slug"),
         LIMIT_ID_BYTES);
    for (const struct starter_story *it = starter_stories; it->name; it++)
        html(out,
             "<label><input type=\"radio\" name=\"template\" value=\"%s\"%s> <b>%s</b> "
             "<small>%s</small></label>\n",
             it->name, it == starter_stories || text_equal(it->name, chosen) ? " checked" : "",
             it->label, it->summary);
    html(out, "</fieldset>\n<button class=\"button\">Start writing</button>\n</form>\n");
}

static void show(struct sitting *sitting, const char *problem, enum http_status status)
{
    struct html out = frame_head(sitting, "A new game");

    layout_style(&out, sitting->req, "studio/writing.css");
    frame_body(&out, sitting, NULL);
    html(&out, "<main class=\"narrow\">\n<h1>A new game</h1>\n");
    frame_problem(&out, problem);
    if (sitting->local)
        html(&out, "<p>This server is showing your own files. To start another story, run "
                   "<code>lamplight new FOLDER</code>, and serve that.</p>\n");
    else
        write_form(&out, sitting);
    html(&out, "</main>\n");
    layout_send(&out, sitting->req, status);
}

static void page_new_game(struct sitting *sitting)
{
    show(sitting, NULL, HTTP_OK);
}

static const struct starter_story *template_named(const char *name)
{
    for (const struct starter_story *it = starter_stories; it->name; it++)
        if (!*name || text_equal(it->name, name))
            return it;
    fault_raise(FAULT_INPUT, "there is no such template");
}

/* Without its test, and without the first lines that point an outside editor to the schema. */
static struct source_files for_the_browser(struct arena *arena, const struct source_files *files)
{
    static const char schema_lines[] = "# yaml-language-server: $schema=./.schema.json\n#\n";
    struct source_files kept = {0};

    EACH (file, files) {
        size_t skip = text_starts(file->bytes, schema_lines) ? strlen(schema_lines) : 0;
        if (story_is_file_name(file->path))
            PUSH(arena, &kept,
                 (struct source_file){file->path, file->bytes + skip, file->size - skip, false});
    }
    return kept;
}

static void start(void *context)
{
    struct sitting *sitting = context;
    struct arena *arena = sitting->arena;
    const char *title = text_trim(arena, sitting_field(sitting, "title"));
    const char *slug = text_trim(arena, sitting_field(sitting, "slug"));

    if (sitting->local)
        fault_raise(FAULT_INPUT, "no game can be started here");
    if (!*title || strlen(title) > MOST_TITLE_BYTES)
        fault_raise(FAULT_INPUT, "a game needs a title, of up to %d bytes", MOST_TITLE_BYTES);
    sitting_turn_to(sitting, *slug ? slug : site_slug_from(arena, title));
    if (draft_exists(&sitting->draft))
        fault_raise(FAULT_INPUT, "you have a game at the address \"%s\" already. Choose another",
                    sitting->draft.slug);
    sitting_spend(sitting);

    struct source_files files =
        starter_files(arena, template_named(sitting_field(sitting, "template")), title);
    files = for_the_browser(arena, &files);

    struct build build = draft_create(&sitting->draft, &files);
    EACH (it, &build.diagnostics)
        if (!it->warning)
            fault_raise(FAULT_INPUT, "that title cannot be used: %s", it->message);
}

static void page_start_game(struct sitting *sitting)
{
    struct sitting turned = *sitting;
    enum http_status status = HTTP_OK;
    const char *problem = sitting_try(sitting, start, &turned, &status);

    if (problem)
        show(sitting, problem, status);
    else
        req_redirect(sitting->req, text_format(sitting->arena, "%s/write", turned.url));
}

const struct studio_route new_game_routes[] = {
    {"GET", "/studio/new", page_new_game, FOR_AUTHORS, TAKES_NOTHING},
    {"POST", "/studio/new", page_start_game, FOR_AUTHORS, TAKES_FORM},
    {0},
};
