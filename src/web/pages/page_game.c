/* A game's title page, for the public or for its testers, and the form on it that begins a play. */
#include "site/play/game_access.h"
#include "web/pages/accent.h"
#include "web/pages/cover.h"
#include "web/pages/layout.h"
#include "web/pages/pages.h"
#include "web/pages/privacy.h"
#include "web/http/url.h"
#include "web/http/browser_state.h"

static void write_ways_in(struct html *out, struct inquiry *inquiry, const struct listing *game,
                          const char *link)
{
    const char *page = link ? url_of_trial(inquiry->arena, inquiry->base, link)
                            : url_of_game(inquiry->arena, inquiry->base, game->slug);
    struct report report;
    bool playing =
        visitor_play(inquiry, game->slug, &report) && (!link || text_equal(link, report.link));

    if (playing)
        layout_continue(out, inquiry, &report);
    layout_form(out, NULL, text_format(inquiry->arena, "%s/plays", page), visitor_token(inquiry));
    if (playing)
        html(out, "<button class=\"button quiet\">Start again</button>\n</form>\n");
    else
        html(out, "<button class=\"button\">Start playing</button>\n</form>\n");
}

static void write_colophon(struct html *out, struct inquiry *inquiry, const struct listing *game)
{
    const char *url = url_of_game(inquiry->arena, inquiry->base, game->slug);

    html(out, "<p class=\"colophon\"><span>Release %d</span> ", game->number);
    if (edition_of(inquiry->site, inquiry->arena, game->slug).downloadable)
        html(out, "<a href=\"%s/download\">Download, with its source</a> ", url);
    html(out, "<a href=\"%s/ifiction\">iFiction record</a> <span>IFID %s</span></p>\n", url,
         game->ifid);
}

static void show(struct inquiry *inquiry, struct listing game, const char *link)
{
    struct html out = layout_head(inquiry, game.title);

    html(&out, "<meta property=\"ifiction:ifid\" content=\"%s\">\n", game.ifid);
    if (link)
        layout_unlisted(&out);
    layout_style(&out, inquiry, "shelf.css");
    accent_link(&out, inquiry, game.accent);
    layout_body(&out, inquiry);
    html(&out, "<main class=\"game\">\n<div class=\"title-page\">\n");
    cover_large(&out, inquiry, &game);
    html(&out, "<h1>%s</h1>\n", game.title);
    layout_byline(&out, &game);
    layout_blurb(&out, &game);
    write_ways_in(&out, inquiry, &game, link);
    html(&out, "</div>\n<p class=\"note\">Type what you want to do, such as <kbd>look</kbd>, "
               "<kbd>go north</kbd> or <kbd>open the door</kbd>, or click anything underlined. "
               "Every move is kept as you make it, and <kbd>undo</kbd> takes one back.</p>\n");
    privacy_notice(&out, inquiry);
    if (link)
        html(&out,
             "<p class=\"note\">This is release %d, for testers: please keep its address to "
             "yourself. To leave the author a note, type a line that begins with <kbd>*</kbd>."
             "</p>\n",
             game.number);
    else
        write_colophon(&out, inquiry, &game);
    html(&out, "</main>\n");
    layout_send(&out, inquiry, HTTP_OK);
}

void page_game(struct inquiry *inquiry)
{
    show(inquiry, site_game(inquiry->site, inquiry->arena, inquiry->key), NULL);
}

void page_game_trial(struct inquiry *inquiry)
{
    show(inquiry, site_trial(inquiry->site, inquiry->arena, inquiry->key), inquiry->key);
}

static void begin(struct inquiry *inquiry, const char *link)
{
    struct report report;

    inquiry_start(inquiry, link, &report);
    visitor_remember(inquiry, &report);
    inquiry_redirect(inquiry, url_of_play(inquiry->arena, inquiry->base, report.play));
}

void page_begin(struct inquiry *inquiry)
{
    begin(inquiry, NULL);
}

void page_game_begin_trial(struct inquiry *inquiry)
{
    begin(inquiry, inquiry->key);
}
