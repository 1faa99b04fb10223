/* The play page: the story so far, a prompt, and everything that can be tapped instead.
 *
 * It is complete without its scripts. www/play.js fetches this same page, cut down by `since`, and
 * moves its parts into place: so there is one way to draw a play, and it is here. */
#include "base/limits.h"
#include "base/number.h"
#include "web/pages/accent.h"
#include "web/pages/layout.h"
#include "web/pages/display_settings.h"
#include "web/map/map_svg.h"
#include "web/pages/pages.h"
#include "web/pages/play_html.h"
#include "web/http/url.h"
#include "web/http/browser_state.h"

static void write_status(struct sheet *sheet)
{
    const struct view *view = &sheet->report->view;
    struct html *out = &sheet->out;

    html(out, "<p id=\"status\"><span class=\"room\">%s</span> ", view->room.name);
    if (view->score || view->max_score) {
        html(out, "<span>Score %s", number_text(sheet->inquiry->arena, view->score));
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
    const struct inquiry *inquiry = sheet->inquiry;
    const struct stored_game *game = &sheet->game;
    bool testing = game->link && text_equal(game->link, sheet->report->link);

    if (testing || game->release)
        html(&sheet->out, "<a href=\"%s\">About this game</a>",
             testing ? url_of_trial(inquiry->arena, inquiry->base, game->link)
                     : url_of_game(inquiry->arena, inquiry->base, game->slug));
}

static void write_bar(struct sheet *sheet)
{
    struct inquiry *inquiry = sheet->inquiry;
    struct html *out = &sheet->out;

    html(out, "<header class=\"bar\">\n");
    layout_lamp(out, inquiry);
    write_status(sheet);
    html(out, "<a href=\"%s/map\">Map</a>\n<details id=\"options\"><summary>Game</summary><div>\n",
         sheet->url);
    typeset_button(out, "undo", "Undo");
    typeset_button(out, "save", "Save");
    typeset_button(out, "restore", "Restore");
    typeset_button(out, "restart", "Restart");
    html(out, "\n<hr><a href=\"%s/timeline\">Timeline</a><a href=\"%s/share\">Share</a>",
         sheet->url, sheet->url);
    typeset_transcript(out, sheet->url, "Transcript");
    html(out,
         "\n<hr><a href=\"%s/settings?play=%s\">Settings</a>"
         "<a href=\"%s?help#card\">How to play</a>",
         inquiry->base, sheet->report->play, sheet->url);
    write_about(sheet);
    html(out, "<a href=\"%s/mine\">Your plays</a>\n</div></details>\n</header>\n", inquiry->base);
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
         (long long)sheet->report->step);
}

static void write_names(struct html *out, const struct nameds *things)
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
         typed, LIMIT_COMMAND_BYTES, sheet->url, sheet->report->hash);
    write_names(out, &sheet->report->view.inventory);
    write_names(out, &sheet->report->view.in_view);
    html(out, "</p>\n");
}

static void write_side(struct sheet *sheet)
{
    html(&sheet->out, "<aside aria-label=\"Around you\">\n");
    sheet_panes(sheet);
    html(&sheet->out, "<div id=\"nearby\">");
    map_draw_small(&sheet->out, &sheet->outlook.atlas);
    html(&sheet->out, "</div>\n</aside>\n");
}

static struct sheet open_sheet(struct inquiry *inquiry, const struct report *report, bool scripted)
{
    struct sheet sheet = {
        .out = layout_head(inquiry, report->title),
        .inquiry = inquiry,
        .report = report,
        .url = url_of_play(inquiry->arena, inquiry->base, report->play),
        .token = visitor_token(inquiry),
        .game = edition_of(inquiry->site, inquiry->arena, report->slug),
    };
    struct html *out = &sheet.out;

    layout_unlisted(out);
    layout_style(out, inquiry, "play.css");
    layout_style(out, inquiry, "map.css");
    accent_link(out, inquiry, report->accent);
    if (scripted) {
        layout_script(out, inquiry, "play.js");
        layout_script(out, inquiry, "prompt.js");
    }
    html(out, "</head>\n<body class=\"play\">\n");
    write_form(&sheet);
    write_bar(&sheet);
    html(out, "<main>\n<h1 class=\"unseen\">%s</h1>\n", report->title);
    return sheet;
}

static const char *field_or_null(const struct inquiry *inquiry, const char *name)
{
    const char *value = inquiry_field(inquiry, name);

    return value && *value ? value : NULL;
}

static struct outlook_wants wants_of(struct inquiry *inquiry, const struct view *view)
{
    struct outlook_wants wants = {.examples = sheet_card_is_wanted(inquiry, view)};

    if (view->ended)
        return wants;
    wants.verbs = !look_has(inquiry, "paneless");
    wants.thing = field_or_null(inquiry, "thing");
    wants.name = field_or_null(inquiry, "menu");
    wants.menu = wants.thing || wants.name;

    /* Only a script knows whether there is room for the map. docs/map.md states its reach. */
    if (inquiry_field(inquiry, "map"))
        wants.map = (struct reach){.rooms = 13, .turns = 4};
    return wants;
}

void page_play_show(struct inquiry *inquiry, const struct report *report, const char *unplayed)
{
    struct sheet sheet = open_sheet(inquiry, report, true);
    struct html *out = &sheet.out;

    sheet.wants = wants_of(inquiry, &report->view);
    sheet.outlook = outlook_take(inquiry->site, inquiry->arena, report, sheet.wants);
    sheet_story(&sheet, 0);
    sheet_card(&sheet);
    sheet_offer(&sheet);
    write_notice(&sheet, unplayed);
    sheet_answers(&sheet);
    sheet_menu(&sheet);
    write_prompt(&sheet, unplayed ? unplayed : "");
    html(out, "<div id=\"announcer\" class=\"unseen\" aria-live=\"polite\"></div>\n</main>\n");
    write_side(&sheet);
    layout_send(out, inquiry, HTTP_OK);
}

static void show_earlier(struct inquiry *inquiry, const struct report *report, int64_t upto)
{
    struct sheet sheet = open_sheet(inquiry, report, false);

    sheet_story(&sheet, upto);
    html(&sheet.out,
         "<p id=\"later\" class=\"note\"><a href=\"%s#latest\">Back to the latest turn</a></p>\n"
         "</main>\n",
         sheet.url);
    layout_send(&sheet.out, inquiry, HTTP_OK);
}

void page_play(struct inquiry *inquiry)
{
    const char *typed = inquiry_field(inquiry, "typed");
    int64_t behind = 0;
    int64_t upto = 0;
    struct report report;

    play_latest(inquiry->site, inquiry->arena, inquiry->key, &report);

    /* Going Back to this address, later in the play, must not repeat old news. */
    if (inquiry_step(inquiry, "behind", &behind) && behind == report.step)
        page_play_show(inquiry, &report, typed ? typed : "");
    else if (inquiry_step(inquiry, "upto", &upto) && upto)
        show_earlier(inquiry, &report, upto);
    else
        page_play_show(inquiry, &report, NULL);
}

/* Its address names the release, so a browser need ask only once. */
void page_verbs(struct inquiry *inquiry)
{
    struct strings words = outlook_verb_words(inquiry->site, inquiry->arena, inquiry->key);
    const char *text = text_join(inquiry->arena, &words, "\n");

    inquiry_header(inquiry, "Cache-Control", "private, max-age=86400");
    inquiry_reply(inquiry, HTTP_OK, "text/plain; charset=utf-8", text, strlen(text));
}
