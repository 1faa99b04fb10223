/* The privacy notices, their forms, and the cookie. */
#include "web/pages/privacy_opt_out.h"

#include "site/play/analytics.h"
#include "web/http/cookie.h"
#include "web/pages/layout.h"
#include "web/pages/pages.h"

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
static void write_switch(struct html *out, bool withheld, const char *state, const char *label)
{
    html(out,
         "<p class=\"actions\"><small>%s</small> <button class=\"small\" name=\"withhold\" "
         "value=\"%s\">%s</button></p></form>\n",
         state, withheld ? "no" : "yes", label);
}

void privacy_play_switch(struct html *out, struct request_context *req, const char *play,
                         bool from_mine)
{
    bool withheld = analytics_is_withheld(req->site, req->arena, play);

    layout_form(out, req, "%s/privacy", req_play_url(req, play));
    if (from_mine)
        html(out, "<input type=\"hidden\" name=\"mine\" value=\"1\">");
    write_switch(out, withheld,
                 withheld ? "This play is kept from the author." : "The author can read this play.",
                 withheld ? "Let the author read it" : "Keep it from the author");
}

void privacy_browser_switch(struct html *out, struct request_context *req)
{
    bool withheld = privacy_browser_withholds(req);

    layout_form(out, req, "%s/mine/privacy", req->base);
    write_switch(out, withheld,
                 withheld ? "Plays that this browser starts are kept from their authors."
                          : "Authors can read the plays that this browser starts.",
                 withheld ? "Let authors read new plays" : "Keep new plays from authors");
}

static bool read_withhold_field(const struct request_context *req)
{
    const char *field = req_field(req, "withhold");

    if (!text_equal(field, "yes") && !text_equal(field, "no"))
        fault_raise(FAULT_INPUT, "\"withhold\" must be yes or no");
    return text_equal(field, "yes");
}

void page_privacy_of_play(struct request_context *req)
{
    analytics_withhold(req->site, req->arena, req->args[0], read_withhold_field(req));
    if (req_field(req, "mine"))
        req_redirect(req, "%s/mine", req->base);
    else
        req_redirect(req, "%s/share#privacy", req_play_url(req, req->args[0]));
}

void page_privacy_of_browser(struct request_context *req)
{
    cookie_set(req, PRIVATE_COOKIE, read_withhold_field(req) ? "1" : "");
    req_redirect(req, "%s/mine#privacy", req->base);
}
