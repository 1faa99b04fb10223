/* The parts that pages share. */
#include "web/pages/layout.h"

#include "base/utf8.h"
#include "web/html/url.h"
#include "web/pages/display_settings.h"
#include "web/pages/pages.h"

struct html layout_head(const struct request_context *req, const char *title)
{
    return layout_head_as(req, title, look_words(req));
}

struct html layout_head_as(const struct request_context *req, const char *title, const char *look)
{
    struct html out = {{.arena = req->arena}};

    html(&out,
         "<!doctype html>\n<html lang=\"en\" class=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1, "
         "interactive-widget=resizes-content\">\n"
         "<meta name=\"color-scheme\" content=\"light dark\">\n"
         "<title>%s</title>\n"
         "<link rel=\"icon\" href=\"%s\">\n"
         "<link rel=\"stylesheet\" href=\"%s\">\n",
         look, title, page_asset_url(req, "icon.svg"), page_asset_url(req, "style.css"));
    return out;
}

void layout_style(struct html *out, const struct request_context *req, const char *name)
{
    html(out, "<link rel=\"stylesheet\" href=\"%s\">\n", page_asset_url(req, name));
}

void layout_script(struct html *out, const struct request_context *req, const char *name)
{
    html(out, "<script type=\"module\" src=\"%s\"></script>\n", page_asset_url(req, name));
}

void layout_unlisted(struct html *out)
{
    html(out, "<meta name=\"robots\" content=\"noindex, nofollow\">\n");
}

void layout_lamp(struct html *out, const struct request_context *req)
{
    html(out,
         "<a class=\"lamp\" href=\"%s/\"><img src=\"%s\" alt=\"\" width=\"22\" height=\"22\">"
         "<span>Lamplight</span></a>\n",
         req->base, page_asset_url(req, "icon.svg"));
}

void layout_body(struct html *out, const struct request_context *req)
{
    html(out, "</head>\n<body>\n<header class=\"bar\">\n");
    layout_lamp(out, req);
    html(out,
         "<nav aria-label=\"Site\"><a href=\"%s/mine\">Your plays</a><a "
         "href=\"%s/settings\">Settings</a><a href=\"%s/studio\">Studio</a></nav>\n</header>\n",
         req->base, req->base, req->base);
}

void layout_send(struct html *out, struct request_context *req, enum http_status status)
{
    html(out, "</body>\n</html>\n");
    req_reply(req, status, "text/html; charset=utf-8", out->markup.bytes, out->markup.length);
}

void layout_form(struct html *out, const char *id, const char *action, const char *token)
{
    html(out, "<form");
    if (id)
        html(out, " id=\"%s\"", id);
    html(out, " method=\"post\" action=\"%s\"><input type=\"hidden\" name=\"csrf\" value=\"%s\">",
         action, token);
}

const char *layout_sentence(struct arena *arena, const char *message)
{
    return text_format(arena, "%s%s", utf8_capitalise(arena, message),
                       text_ends(message, ".") || text_ends(message, "?") ? "" : ".");
}

void layout_byline(struct html *out, const struct listing *game)
{
    if (game->headline)
        html(out, "<p class=\"headline\">%s</p>\n", game->headline);
    if (game->author && *game->author)
        html(out, "<p class=\"author\">by %s</p>\n", game->author);
}

void layout_blurb(struct html *out, const struct listing *game)
{
    for (const char *text = game->blurb; text && *text;) {
        const char *gap = strstr(text, "\n\n");
        size_t length = gap ? (size_t)(gap - text) : strlen(text);

        html(out, "<p class=\"blurb\">%s</p>\n", text_slice(out->markup.arena, text, length));
        text += length + strspn(text + length, "\n");
    }
}

const char *layout_progress(struct arena *arena, const struct view *view)
{
    return text_format(arena, "%s, after %d %s", view->ended ? "The end" : view->room.name,
                       view->moves, view->moves == 1 ? "move" : "moves");
}

void layout_continue(struct html *out, const struct request_context *req,
                     const struct turn_result *result)
{
    html(out,
         "<p class=\"continue\"><a class=\"button\" href=\"%s#latest\">Continue</a> "
         "<span>%s</span></p>\n",
         url_of_play(req->arena, req->base, result->play),
         layout_progress(req->arena, &result->view));
}
