/* The reader's settings. The style sheet follows the form's ticks, so the page is its own preview.
 */
#include "web/pages/layout.h"
#include "web/pages/display_settings.h"
#include "web/pages/pages.h"
#include "web/http/url.h"
#include "web/http/browser_state.h"

static void write_setting(struct html *out, const struct inquiry *inquiry,
                          const struct look_setting *setting)
{
    const char *chosen = "";

    for (const struct look_choice *choice = setting->choices; choice->word; choice++)
        if (*choice->word && look_has(inquiry, choice->word))
            chosen = choice->word;
    html(out, "<fieldset><legend>%s</legend>\n", setting->label);
    for (const struct look_choice *choice = setting->choices; choice->word; choice++)
        html(out, "<label><input type=\"radio\" name=\"%s\" value=\"%s\"%s> %s</label>\n",
             setting->name, choice->word, text_equal(choice->word, chosen) ? " checked" : "",
             choice->label);
    html(out, "</fieldset>\n");
}

void page_settings(struct inquiry *inquiry)
{
    const char *play = inquiry_field(inquiry, "play");
    struct html out = layout_head_as(inquiry, "Settings", "");

    layout_style(&out, inquiry, "settings.css");
    layout_body(&out, inquiry);
    html(&out,
         "<main>\n<h1>Settings</h1>\n"
         "<p>The lamp throws a small circle on the table, and in it lies an open book.</p>\n");
    layout_form(&out, "settings", text_format(inquiry->arena, "%s/settings", inquiry->base),
                visitor_token(inquiry));
    html(&out, "<input type=\"hidden\" name=\"play\" value=\"%s\">\n", play ? play : "");
    for (const struct look_setting *setting = look_settings; setting->name; setting++)
        write_setting(&out, inquiry, setting);
    html(&out, "<button class=\"button\">Keep these settings</button>\n</form>\n</main>\n");
    layout_send(&out, inquiry, HTTP_OK);
}

void page_settings_keep(struct inquiry *inquiry)
{
    struct arena *arena = inquiry->arena;
    const char *play = inquiry_field(inquiry, "play");

    look_keep(inquiry);
    if (play && *play)
        inquiry_redirect(inquiry,
                         text_format(arena, "%s#latest", url_of_play(arena, inquiry->base, play)));
    else
        inquiry_redirect(inquiry, text_format(arena, "%s/", inquiry->base));
}
