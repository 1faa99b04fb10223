/* The play page: the story so far, a prompt, and everything that can be tapped instead.
 *
 * It is complete without its scripts. www/play.js fetches this same page, cut down by `since`, and
 * moves its parts into place: so there is one way to draw a play, and it is here. */
#include "base/limits.h"
#include "base/number.h"
#include "web/html/url.h"
#include "web/http/browser_state.h"
#include "web/map/map_svg.h"
#include "web/pages/accent.h"
#include "web/pages/display_settings.h"
#include "web/pages/layout.h"
#include "web/pages/pages.h"
#include "web/play/play_html.h"

static void write_status(struct sheet *sheet)
{
    const struct view *view = &sheet->result->view;
    struct html *out = &sheet->out;

    html(out, "<p id=\"status\"><span class=\"room\">%s</span> ", view->room.name);
    if (view->score || view->max_score) {
        html(out, "<span>Score %s", number_text(sheet->req->arena, view->score));
        if (view->max_score)
            html(out, " of %d", view->max_score);
        html(out, "</span> ");
    }
    html(out, "<span class=\"moves\">%d %s</span></p>\n", view->moves,
         view->moves == 1 ? "move" : "moves");
}

/* A game that is not public has a page only for those whose link still works. */
static void write_about(struct sheet *sheet)
{
    const struct request_context *req = sheet->req;
    const struct stored_game *game = &sheet->game;
    bool testing = game->link && text_equal(game->link, sheet->result->link);

    if (testing || game->release)
        html(&sheet->out, "<a href=\"%s\">About this game</a>",
             testing ? url_for_testers(req->arena, req->base, game->link)
                     : url_of_game(req->arena, req->base, game->slug));
}

static void write_bar(struct sheet *sheet)
{
    struct request_context *req = sheet->req;
    struct html *out = &sheet->out;

    html(out, "<header class=\"bar\">\n");
    layout_lamp(out, req);
    write_status(sheet);
    html(out, "<a href=\"%s/map\">Map</a>\n<details id=\"options\"><summary>Game</summary><div>\n",
         sheet->url);
    prose_html_button(out, "undo", "Undo");
    prose_html_button(out, "save", "Save");
    prose_html_button(out, "restore", "Restore");
    prose_html_button(out, "restart", "Restart");
    html(out, "\n<hr><a href=\"%s/timeline\">Timeline</a><a href=\"%s/share\">Share</a>",
         sheet->url, sheet->url);
    prose_html_transcript(out, sheet->url, "Transcript");
    html(out,
         "\n<hr><a href=\"%s/settings?play=%s\">Settings</a>"
         "<a href=\"%s?help#card\">How to play</a>",
         req->base, sheet->result->play, sheet->url);
    write_about(sheet);
    html(out, "<a href=\"%s/mine\">Your plays</a>\n</div></details>\n</header>\n", req->base);
}

static void write_notice(struct sheet *sheet, const char *unplayed)
{
    html(&sheet->out, "<p id=\"notice\">");
    if (unplayed)
        html(&sheet->out,
             "This play had moved on in another tab or window. The page has caught up, and %s",
             *unplayed ? "what you typed is still below, unplayed." : "your click was not played.");
    html(&sheet->out, "</p>\n");
}

/* Enter presses a form's first button in the document, wherever that is. So the form comes first
 * of all, with a button of its own, and the prompt joins it from afar as every other button does.
 */
static void write_form(struct sheet *sheet)
{
    layout_form(&sheet->out, "turn", sheet->url, sheet->token);
    html(&sheet->out,
         "<input type=\"hidden\" name=\"step\" value=\"%lld\">\n"
         "<button class=\"unseen\" tabindex=\"-1\" aria-hidden=\"true\"></button>\n</form>\n",
         (long long)sheet->result->step);
}

static void write_names(struct html *out, const struct thing_labels *things)
{
    EACH (thing, things)
        if (!thing->unlinked)
            html(out, "%s\n", thing->name);
}

/* With what www/prompt.js completes from: the things' names, and where to fetch the verbs. */
static void write_prompt(struct sheet *sheet, const char *typed)
{
    struct html *out = &sheet->out;

    html(out,
         "<p class=\"prompt\"><label class=\"unseen\" for=\"command\">Your command</label>\n"
         "<input id=\"command\" name=\"command\" form=\"turn\" value=\"%s\" maxlength=\"%d\" "
         "placeholder=\"What now?\" autocomplete=\"off\" autocapitalize=\"none\" "
         "autocorrect=\"off\" spellcheck=\"false\" enterkeyhint=\"go\">\n"
         "<button form=\"turn\">Enter</button></p>\n"
         "<p id=\"completions\" data-verbs=\"%s/verbs?v=%s\"></p>\n<p id=\"names\" hidden>",
         typed, LIMIT_COMMAND_BYTES, sheet->url, sheet->result->hash);
    write_names(out, &sheet->result->view.inventory);
    write_names(out, &sheet->result->view.in_view);
    html(out, "</p>\n");
}

static void write_side(struct sheet *sheet)
{
    html(&sheet->out, "<aside aria-label=\"Around you\">\n");
    sheet_panes(sheet);
    html(&sheet->out, "<div id=\"nearby\">");
    map_draw_small(&sheet->out, &sheet->suggestions.graph);
    html(&sheet->out, "</div>\n</aside>\n");
}

static struct sheet open_sheet(struct request_context *req, const struct turn_result *result,
                               bool scripted)
{
    struct sheet sheet = {
        .out = layout_head(req, result->title),
        .req = req,
        .result = result,
        .url = url_of_play(req->arena, req->base, result->play),
        .token = visitor_token(req),
        .game = access_of(req->site, req->arena, result->slug),
    };
    struct html *out = &sheet.out;

    layout_unlisted(out);
    layout_style(out, req, "play.css");
    layout_style(out, req, "map.css");
    accent_link(out, req, result->accent);
    if (scripted) {
        layout_script(out, req, "play.js");
        layout_script(out, req, "prompt.js");
    }
    html(out, "</head>\n<body class=\"play\">\n");
    write_form(&sheet);
    write_bar(&sheet);
    html(out, "<main>\n<h1 class=\"unseen\">%s</h1>\n", result->title);
    return sheet;
}

static const char *field_or_null(const struct request_context *req, const char *name)
{
    const char *value = req_field(req, name);

    return value && *value ? value : NULL;
}

static struct suggestions_wanted wants_of(struct request_context *req, const struct view *view)
{
    struct suggestions_wanted wants = {.examples = sheet_card_is_wanted(req, view)};

    if (view->ended)
        return wants;
    wants.verbs = !look_has(req, "paneless");
    wants.thing = field_or_null(req, "thing");
    wants.name = field_or_null(req, "menu");
    wants.menu = wants.thing || wants.name;

    /* Only a script knows whether there is room for the map. docs/map.md states its reach. */
    if (req_field(req, "map"))
        wants.map = (struct map_limits){.rooms = 13, .turns = 4};
    return wants;
}

void page_play_show(struct request_context *req, const struct turn_result *result,
                    const char *unplayed)
{
    struct sheet sheet = open_sheet(req, result, true);
    struct html *out = &sheet.out;

    sheet.wants = wants_of(req, &result->view);
    sheet.suggestions = suggestions_read(req->site, req->arena, result, sheet.wants);
    sheet_story(&sheet, 0);
    sheet_card(&sheet);
    sheet_offer(&sheet);
    write_notice(&sheet, unplayed);
    sheet_answers(&sheet);
    sheet_menu(&sheet);
    write_prompt(&sheet, unplayed ? unplayed : "");
    html(out, "<div id=\"announcer\" class=\"unseen\" aria-live=\"polite\"></div>\n</main>\n");
    write_side(&sheet);
    layout_send(out, req, HTTP_OK);
}

static void show_earlier(struct request_context *req, const struct turn_result *result,
                         int64_t upto)
{
    struct sheet sheet = open_sheet(req, result, false);

    sheet_story(&sheet, upto);
    html(&sheet.out,
         "<p id=\"later\" class=\"note\"><a href=\"%s#latest\">Back to the latest turn</a></p>\n"
         "</main>\n",
         sheet.url);
    layout_send(&sheet.out, req, HTTP_OK);
}

void page_play(struct request_context *req)
{
    const char *typed = req_field(req, "typed");
    int64_t behind = 0;
    int64_t upto = 0;
    struct turn_result result;

    play_latest(req->site, req->arena, req->key, &result);

    /* Going Back to this address, later in the play, must not repeat old news. */
    if (req_number(req, "behind", &behind) && behind == result.step)
        page_play_show(req, &result, typed ? typed : "");
    else if (req_number(req, "upto", &upto) && upto)
        show_earlier(req, &result, upto);
    else
        page_play_show(req, &result, NULL);
}

/* Its address names the release, so a browser need ask only once. */
void page_verbs(struct request_context *req)
{
    struct strings words = suggestions_verb_words(req->site, req->arena, req->key);
    const char *text = text_join(req->arena, &words, "\n");

    req_header(req, "Cache-Control", "private, max-age=86400");
    req_reply(req, HTTP_OK, "text/plain; charset=utf-8", text, strlen(text));
}
