#include "web/pages/privacy.h"

#include "web/html/url.h"
#include "web/http/cookie.h"
#include "web/pages/layout.h"

#define PRIVATE_COOKIE "lamplight_private"

bool privacy_browser_withholds(const struct request_context *req)
{
    return *cookie_read(req, PRIVATE_COOKIE);
}

void privacy_notice(struct html *out, struct request_context *req)
{
    if (privacy_browser_withholds(req))
        html(out,
             "<p class=\"privacy\"><small>A transcript of your play is kept. You have chosen to "
             "<a href=\"%s/mine#privacy\">keep it from the author</a>.</small></p>\n",
             req->base);
    else
        html(out,
             "<p class=\"privacy\"><small>A transcript of your play is kept, and the author can "
             "read it without learning who you are. You can <a href=\"%s/mine#privacy\">keep it "
             "from the author</a>.</small></p>\n",
             req->base);
}

/* Ends the form that it is in. */
static void write_switch(struct html *out, bool withheld, const char *state, const char *deed)
{
    html(out,
         "<p class=\"actions\"><small>%s</small> <button class=\"small\" name=\"withhold\" "
         "value=\"%s\">%s</button></p></form>\n",
         state, withheld ? "no" : "yes", deed);
}

void privacy_play_switch(struct html *out, struct request_context *req, const char *token,
                         const char *play, bool from_mine)
{
    struct arena *arena = req->arena;
    bool withheld = analytics_is_withheld(req->site, arena, play);

    layout_form(out, NULL, text_format(arena, "%s/privacy", url_of_play(arena, req->base, play)),
                token);
    if (from_mine)
        html(out, "<input type=\"hidden\" name=\"mine\" value=\"1\">");
    write_switch(out, withheld,
                 withheld ? "This play is kept from the author." : "The author can read this play.",
                 withheld ? "Let the author read it" : "Keep it from the author");
}

void privacy_browser_switch(struct html *out, struct request_context *req, const char *token)
{
    bool withheld = privacy_browser_withholds(req);

    layout_form(out, NULL, text_format(req->arena, "%s/mine/privacy", req->base), token);
    write_switch(out, withheld,
                 withheld ? "Plays that this browser starts are kept from their authors."
                          : "Authors can read the plays that this browser starts.",
                 withheld ? "Let authors read new plays" : "Keep new plays from authors");
}

static bool wish_to_withhold(const struct request_context *req)
{
    const char *field = req_field(req, "withhold");

    if (!text_equal(field, "yes") && !text_equal(field, "no"))
        fault_raise(FAULT_INPUT, "\"withhold\" must be yes or no");
    return text_equal(field, "yes");
}

void page_privacy_of_play(struct request_context *req)
{
    struct arena *arena = req->arena;
    const char *play = url_of_play(arena, req->base, req->key);

    analytics_withhold(req->site, arena, req->key, wish_to_withhold(req));
    req_redirect(req, req_field(req, "mine") ? text_format(arena, "%s/mine", req->base)
                                             : text_format(arena, "%s/share#privacy", play));
}

void page_privacy_of_browser(struct request_context *req)
{
    cookie_set(req, PRIVATE_COOKIE, wish_to_withhold(req) ? "1" : "");
    req_redirect(req, text_format(req->arena, "%s/mine#privacy", req->base));
}
