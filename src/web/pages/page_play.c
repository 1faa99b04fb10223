/* Serves the play page. This file gathers what the page shows, from the request and the site, and
 * web/play/play_html.c renders it. */
#include "site/play/game_access.h"
#include "site/play/suggestions.h"
#include "site/play/upgrade.h"
#include "web/html/url.h"
#include "web/http/browser_state.h"
#include "web/http/cookie.h"
#include "web/pages/display_settings.h"
#include "web/pages/pages.h"
#include "web/play/play_html.h"

#define TAUGHT_COOKIE "lamplight_taught"

/* A page has a fixed number of turns and a link to those before, so its cost does not grow with
 * the length of the play. */
enum { LATEST_TURNS = 10, EARLIER_TURNS = 30, MOVES_TO_LEARN = 3 };

/* The testers' page, if the play came from a link that still works; or else the public page; or
 * null if the game is not public. */
static const char *about_url(const struct request_context *req, const struct stored_game *game,
                             const struct turn_result *result)
{
    if (game->link && text_equal(game->link, result->link))
        return url_for_testers(req->arena, req->base, game->link);
    return game->release ? url_of_game(req->arena, req->base, game->slug) : NULL;
}

/* Fills in what the page of the latest turns shares with a page of earlier ones. */
static struct play_page start_page(struct request_context *req, const struct turn_result *result)
{
    struct arena *arena = req->arena;
    const char *url = req_play_url(req, result->play);
    struct stored_game game = access_of(req->site, arena, result->slug);
    struct play_page page = {
        .classes = display_classes(req),
        .icon = page_asset_url(req, "icon.svg"),
        .site_style = page_asset_url(req, "style.css"),
        .banner = req->banner,
        .links = {.home = text_format(arena, "%s/", req->base),
                  .map = text_format(arena, "%s/map", url),
                  .timeline = text_format(arena, "%s/timeline", url),
                  .share = text_format(arena, "%s/share", url),
                  .settings = text_format(arena, "%s/settings?play=%s", req->base, result->play),
                  .about = about_url(req, &game, result),
                  .my_plays = text_format(arena, "%s/mine", req->base),
                  .verbs = text_format(arena, "%s/verbs?v=%s", url, result->hash),
                  .upgrade = text_format(arena, "%s/carry-on", url)},
        .prose = prose_options_for(arena, req->base, result->hash, result->title, url),
        .csrf = browser_csrf(req),
        .step = result->step,
        .view = result->view,
        .release = result->number,
        .other_release = upgrade_available(&game, result->link, result->number),
    };
    const char *accent = page_accent_url(req, result->accent);

    page.prose.unlinked = display_has(req, "unlinked");
    PUSH(arena, &page.styles, page_asset_url(req, "play.css"));
    PUSH(arena, &page.styles, page_asset_url(req, "map.css"));
    if (accent)
        PUSH(arena, &page.styles, accent);
    return page;
}

/* Adds up to `most` turns, ending with the one whose id is `last`. */
static void add_turns(struct play_page *page, struct request_context *req,
                      const struct turn_result *result, int64_t last, int most)
{
    struct past_turns turns = play_past_turns(req->site, req->arena, result->play, last, most);

    EACH (it, &turns)
        PUSH(
            req->arena, &page->turns,
            (struct shown_turn){it->step, it->previous, it->id == result->id, it->echo, it->reply});
}

/* "How to play" is shown on request, and for a browser's first few moves in any game. After those,
 * this sets a cookie so that the browser's later plays start without it. */
static bool wants_help(struct request_context *req, const struct view *view)
{
    if (req_field(req, "help"))
        return true;
    if (req_field(req, "thing") || *cookie_read(req, TAUGHT_COOKIE))
        return false;
    if (view->moves >= MOVES_TO_LEARN)
        cookie_set(req, TAUGHT_COOKIE, "1");
    return view->moves < MOVES_TO_LEARN && !view->ended && !view->choices.count;
}

static struct suggestions_wanted wanted_by(struct request_context *req, const struct view *view)
{
    struct suggestions_wanted wants = {.examples = wants_help(req, view)};

    if (view->ended)
        return wants;
    wants.verbs = !display_has(req, "paneless");
    wants.thing = req_nonempty(req, "thing");
    wants.name = req_nonempty(req, "menu");
    wants.menu = wants.thing || wants.name;

    /* The script asks for the small map if the window has room. docs/map.md states these limits. */
    if (req_field(req, "map"))
        wants.map = (struct map_limits){.rooms = 13, .turns = 4};
    return wants;
}

void page_play_show(struct request_context *req, const struct turn_result *result,
                    const char *unplayed)
{
    struct play_page page = start_page(req, result);
    struct suggestions_wanted wants = wanted_by(req, &result->view);
    struct suggestions found = suggestions_read(req->site, req->arena, result, wants);
    int64_t count = LATEST_TURNS;
    int64_t since = 0;

    /* The script says which step it is showing, and is sent only the turns since. */
    if (req_number(req, "since", &since) && result->step - since < count)
        count = result->step - since;
    if (count > 0)
        add_turns(&page, req, result, result->id, (int)count);
    if (!page.other_release)
        req_number(req, "left", &page.saves_left_behind);
    PUSH(req->arena, &page.scripts, page_asset_url(req, "play.js"));
    PUSH(req->arena, &page.scripts, page_asset_url(req, "prompt.js"));
    page.unplayed = unplayed;
    page.show_help = wants.examples;
    page.examples = found.examples;
    page.show_menu = wants.menu;
    page.submenu = wants.name != NULL;
    page.menu = found.in_sight ? &found.menu : NULL;
    page.show_panes = wants.verbs;
    page.verbs = found.verbs;
    page.nearby = found.graph;
    req_reply_html(req, HTTP_OK, play_html(req->arena, &page));
}

static void show_earlier(struct request_context *req, const struct turn_result *result,
                         int64_t upto)
{
    struct play_page page = start_page(req, result);

    page.read_only = true;
    add_turns(&page, req, result, upto, EARLIER_TURNS);
    req_reply_html(req, HTTP_OK, play_html(req->arena, &page));
}

void page_play(struct request_context *req)
{
    int64_t behind = 0;
    int64_t upto = 0;
    struct turn_result result;

    play_latest(req->site, req->arena, req->args[0], &result);

    /* page_play_form() redirects here with `behind` after refusing a form that was out of date. The
     * notice is shown only at that step, so that the browser's Back button does not repeat it. */
    if (req_number(req, "behind", &behind) && behind == result.step)
        page_play_show(req, &result, req_text(req, "typed"));
    else if (req_number(req, "upto", &upto) && upto)
        show_earlier(req, &result, upto);
    else
        page_play_show(req, &result, NULL);
}

/* The verbs that the prompt completes from. The URL names the release, so browsers may cache it. */
void page_verbs(struct request_context *req)
{
    struct strings words = suggestions_verb_words(req->site, req->arena, req->args[0]);
    const char *text = text_join(req->arena, &words, "\n");

    req_header(req, "Cache-Control", "private, max-age=86400");
    req_reply(req, HTTP_OK, "text/plain; charset=utf-8", text, strlen(text));
}
