#include "web/pages/privacy.h"

#include "web/http/cookie.h"
#include "web/pages/layout.h"
#include "web/http/url.h"

#define PRIVATE_COOKIE "lamplight_private"

bool privacy_browser_withholds(const struct inquiry *inquiry)
{
    return *cookie_read(inquiry, PRIVATE_COOKIE);
}

void privacy_notice(struct html *out, struct inquiry *inquiry)
{
    if (privacy_browser_withholds(inquiry))
        html(out,
             "<p class=\"privacy\"><small>A transcript of your play is kept. You have chosen to "
             "<a href=\"%s/mine#privacy\">keep it from the author</a>.</small></p>\n",
             inquiry->base);
    else
        html(out,
             "<p class=\"privacy\"><small>A transcript of your play is kept, and the author can "
             "read it without learning who you are. You can <a href=\"%s/mine#privacy\">keep it "
             "from the author</a>.</small></p>\n",
             inquiry->base);
}

/* Ends the form that it is in. */
static void write_switch(struct html *out, bool withheld, const char *state, const char *deed)
{
    html(out,
         "<p class=\"actions\"><small>%s</small> <button class=\"small\" name=\"withhold\" "
         "value=\"%s\">%s</button></p></form>\n",
         state, withheld ? "no" : "yes", deed);
}

void privacy_play_switch(struct html *out, struct inquiry *inquiry, const char *token,
                         const char *play, bool from_mine)
{
    struct arena *arena = inquiry->arena;
    bool withheld = digest_is_withheld(inquiry->site, arena, play);

    layout_form(out, NULL,
                text_format(arena, "%s/privacy", url_of_play(arena, inquiry->base, play)), token);
    if (from_mine)
        html(out, "<input type=\"hidden\" name=\"mine\" value=\"1\">");
    write_switch(out, withheld,
                 withheld ? "This play is kept from the author." : "The author can read this play.",
                 withheld ? "Let the author read it" : "Keep it from the author");
}

void privacy_browser_switch(struct html *out, struct inquiry *inquiry, const char *token)
{
    bool withheld = privacy_browser_withholds(inquiry);

    layout_form(out, NULL, text_format(inquiry->arena, "%s/mine/privacy", inquiry->base), token);
    write_switch(out, withheld,
                 withheld ? "Plays that this browser starts are kept from their authors."
                          : "Authors can read the plays that this browser starts.",
                 withheld ? "Let authors read new plays" : "Keep new plays from authors");
}

static bool wish_to_withhold(const struct inquiry *inquiry)
{
    const char *field = inquiry_field(inquiry, "withhold");

    if (!text_equal(field, "yes") && !text_equal(field, "no"))
        fault_raise(FAULT_INPUT, "\"withhold\" must be yes or no");
    return text_equal(field, "yes");
}

void page_privacy_of_play(struct inquiry *inquiry)
{
    struct arena *arena = inquiry->arena;
    const char *play = url_of_play(arena, inquiry->base, inquiry->key);

    digest_withhold(inquiry->site, arena, inquiry->key, wish_to_withhold(inquiry));
    inquiry_redirect(inquiry, inquiry_field(inquiry, "mine")
                                  ? text_format(arena, "%s/mine", inquiry->base)
                                  : text_format(arena, "%s/share#privacy", play));
}

void page_privacy_of_browser(struct inquiry *inquiry)
{
    cookie_set(inquiry, PRIVATE_COOKIE, wish_to_withhold(inquiry) ? "1" : "");
    inquiry_redirect(inquiry, text_format(inquiry->arena, "%s/mine#privacy", inquiry->base));
}
