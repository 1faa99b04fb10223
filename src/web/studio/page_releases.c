#include "web/studio/page_releases.h"

#include <time.h>

#include "site/authoring/releases.h"
#include "site/play/game_access.h"
#include "web/html/url.h"
#include "web/studio/page_upload.h"

struct tab {
    struct html out;
    struct sitting *sitting;
    struct build build;
    struct stored_game game;
    struct releases releases;
    int draft_number; /* of the release that the draft is the same as, or 0 */
};

/* A form that is only a button. `name` may be null. */
static void write_button(struct tab *tab, const char *action, const char *name, const char *value,
                         const char *label)
{
    frame_form(&tab->out, tab->sitting,
               text_format(tab->sitting->arena, "%s/%s", tab->sitting->url, action));
    if (name)
        html(&tab->out, "<input type=\"hidden\" name=\"%s\" value=\"%s\">\n", name, value);
    html(&tab->out, "<button class=\"button quiet small\">%s</button>\n</form>\n", label);
}

static void write_draft(struct tab *tab)
{
    struct html *out = &tab->out;
    struct sitting *sitting = tab->sitting;
    bool faulty = release_page_is_faulty(&tab->build);

    html(out, "<h2>The draft</h2>\n");
    if (tab->build.postponed)
        html(out, "<p>It has not been checked yet. Releasing it checks it first.</p>\n");
    else if (faulty)
        html(out, "<p>It has errors, and cannot be released until they are mended.</p>\n");
    else if (tab->draft_number)
        html(out, "<p>It is the same as release %d.</p>\n", tab->draft_number);
    else
        html(out, "<p>It is ready to release. Until then, only you can see it.</p>\n");
    if (!faulty && tab->game.status == RELEASE_AVAILABLE) {
        frame_form(out, sitting, text_format(sitting->arena, "%s/releases", sitting->url));
        html(out, "<p class=\"deeds\"><button class=\"button\" name=\"to\" value=\"public\">"
                  "Publish</button>\n<button class=\"button quiet\" name=\"to\" value=\"testers\">"
                  "Release to testers</button></p>\n</form>\n");
    }
    frame_diagnostics(out, sitting, &tab->build.diagnostics, true);
    html(out,
         "<p><a href=\"%s/source.zip\">Download the draft</a> <small>A zip of every file, exactly "
         "as "
         "saved.</small></p>\n",
         sitting->url);
    if (tab->build.hash)
        html(out,
             "<p><a href=\"%s/download\">Download the game database</a> <small>%s</small></p>\n",
             sitting->url,
             faulty ? "Built from the draft as it last was without errors."
                    : "Built from the draft, to play elsewhere.");
}

static void write_public(struct tab *tab)
{
    struct html *out = &tab->out;
    const struct stored_game *game = &tab->game;
    const char *url = url_of_game(tab->sitting->arena, tab->sitting->req->base, game->slug);

    html(out, "<h2>The public</h2>\n");
    if (game->release)
        html(out, "<p>Release %d is at <a id=\"public\" href=\"%s\">%s</a>.\n",
             game->release_number, url, url);
    else
        html(out, "<p>The game is not public.\n");
    html(out, "%s</p>\n<div class=\"deeds\">\n",
         game->downloadable ? "While it is public, anyone may download it, with its source."
                            : "Only you can download it.");
    write_button(tab, "downloads", "allow", game->downloadable ? "no" : "yes",
                 game->downloadable ? "Stop downloads" : "Allow downloads");
    if (game->release)
        write_button(tab, "withdraw", "from", "public", "Stop being public");
    html(out, "</div>\n");
    if (game->ifid)
        html(out,
             "<p><small>To have a downloaded file carry its IFID, keep <code>ifid: %s</code> "
             "under <code>story</code>.</small></p>\n",
             game->ifid);
}

static void write_testers(struct tab *tab)
{
    struct html *out = &tab->out;

    html(out, "<h2>Testers</h2>\n");
    if (!tab->game.tester_release) {
        html(out, "<p>There is no testers’ link. Releasing to testers makes one.</p>\n");
        return;
    }

    const char *url =
        url_for_testers(tab->sitting->req->arena, tab->sitting->req->base, tab->game.link);
    html(out,
         "<p>Anyone who has this link can play release %d. Hold or right-click it to copy it.</p>\n"
         "<p class=\"secret\"><a id=\"testers\" href=\"%s\">%s</a></p>\n<div class=\"deeds\">\n",
         tab->game.tester_number, url, url);
    if (tab->game.status == RELEASE_AVAILABLE)
        write_button(tab, "link", NULL, NULL, "Make a new link");
    write_button(tab, "withdraw", "from", "testers", "Withdraw the link");
    html(out, "</div>\n");
}

static void write_choice(struct tab *tab, int number, int current, const char *to,
                         const char *label)
{
    if (number == current)
        html(&tab->out, "<b>With %s%s</b> ", text_equal(to, "public") ? "the " : "", to);
    else if (tab->game.status == RELEASE_AVAILABLE)
        html(&tab->out,
             "<button class=\"button quiet small\" name=\"to\" value=\"%s\" "
             "aria-label=\"%s: release %d\">%s</button> ",
             to, label, number, label);
}

static void write_release(struct tab *tab, const struct release *release)
{
    struct sitting *sitting = tab->sitting;
    const struct stored_game *game = &tab->game;
    time_t published = (time_t)release->published;
    char date[64];

    strftime(date, sizeof date, "%Y-%m-%d %H:%M", gmtime_r(&published, &(struct tm){0}));
    html(&tab->out, "<li><p>Release %d <small>%s UTC, %lld kB</small></p>\n", release->number, date,
         (long long)(release->size >> 10));
    frame_form(&tab->out, sitting, text_format(sitting->arena, "%s/releases", sitting->url));
    html(&tab->out, "<input type=\"hidden\" name=\"release\" value=\"%d\">\n", release->number);
    write_choice(tab, release->number, game->release_number, "public",
                 release->number < game->release_number ? "Roll back to this" : "Make public");
    write_choice(tab, release->number, game->tester_number, "testers", "Give to testers");
    html(&tab->out, "</form></li>\n");
}

static void write_releases(struct tab *tab)
{
    if (!tab->releases.count)
        return;
    html(&tab->out, "<h2>Releases</h2>\n<p>A play stays on its release until its player chooses to "
                    "carry on in the current one.</p>\n<ul class=\"releases\">\n");
    EACH (release, &tab->releases)
        if (release == tab->releases.items || release->number != release[-1].number)
            write_release(tab, release);
    html(&tab->out, "</ul>\n");
}

static struct html open_page(struct sitting *sitting, const char *title, const char *heading)
{
    struct html out = frame_head(sitting, title);

    layout_style(&out, sitting->req, "studio/releases.css");
    frame_body(&out, sitting, "");
    html(&out, "<main class=\"narrow\">\n<h1>%s</h1>\n", heading);
    return out;
}

bool release_page_is_faulty(const struct build *build)
{
    return build->diagnostics.error_count || !build->hash;
}

void release_page_show(struct sitting *sitting, const char *problem, enum http_status status)
{
    const struct draft *draft = &sitting->draft;
    struct tab tab = {.sitting = sitting, .build = draft_build_or_postpone(draft)};
    struct html *out = &tab.out;

    tab.game = access_of(draft->site, draft->arena, draft->slug);
    tab.releases = releases_list(draft);
    EACH (release, &tab.releases)
        if (text_equal(release->hash, tab.build.hash))
            tab.draft_number = release->number;

    *out = open_page(sitting, "Releases", tab.build.title);
    frame_problem(out, problem);
    if (tab.game.status == RELEASE_TAKEN_DOWN)
        frame_problem(out, "The site’s host has taken this game down. Nobody can play it, and you "
                           "cannot release it, until the host puts it back. Nothing has been "
                           "deleted, and you can still edit and download the draft.");
    write_draft(&tab);
    write_public(&tab);
    write_testers(&tab);
    write_releases(&tab);
    if (!sitting->local) {
        html(out, "<h2>Replace the draft</h2>\n");
        upload_form(out, sitting);
        html(out, "<h2>Delete</h2>\n<p><a href=\"%s/delete\">Delete this game…</a></p>\n",
             sitting->url);
    }
    html(out, "</main>\n");
    layout_send(out, sitting->req, status);
}

void release_page_confirm(struct sitting *sitting, const char *problem, enum http_status status)
{
    struct html out = open_page(sitting, "Delete", "Delete this game?");

    frame_problem(&out, problem);
    html(&out,
         "<p>Its draft, its history and all its releases will be removed, and every play of it "
         "will end. If it "
         "was ever released, its address cannot be used again. <b>This cannot be undone.</b></p>\n"
         "<p>You can <a href=\"%s/source.zip\">download the draft</a> first. To keep the game and "
         "let its players finish, <a href=\"%s\">stop it being public</a> instead.</p>\n",
         sitting->url, sitting->url);
    frame_form(&out, sitting, text_format(sitting->arena, "%s/delete", sitting->url));
    html(&out,
         "<label>Type “%s” to confirm <input name=\"confirm\" autocapitalize=\"none\" "
         "autocomplete=\"off\" required></label>\n"
         "<button class=\"button\">Delete the game</button>\n</form>\n</main>\n",
         sitting->draft.slug);
    layout_send(&out, sitting->req, status);
}
