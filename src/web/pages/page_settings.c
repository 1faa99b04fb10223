/* The page of display settings. Its style sheet follows the radio buttons, so it is its own
 * preview. */
#include "web/http/browser_state.h"
#include "web/pages/display_settings.h"
#include "web/pages/layout.h"
#include "web/pages/pages.h"

static void write_setting(struct html *out, const struct request_context *req,
                          const struct display_setting *setting)
{
    const char *chosen = "";

    for (const struct display_choice *choice = setting->choices; choice->word; choice++)
        if (*choice->word && display_has(req, choice->word))
            chosen = choice->word;
    html(out, "<fieldset><legend>%s</legend>\n", setting->label);
    for (const struct display_choice *choice = setting->choices; choice->word; choice++)
        html(out, "<label><input type=\"radio\" name=\"%s\" value=\"%s\"%s> %s</label>\n",
             setting->name, choice->word, text_equal(choice->word, chosen) ? " checked" : "",
             choice->label);
    html(out, "</fieldset>\n");
}

void page_settings(struct request_context *req)
{
    struct html out = layout_head_as(req, "Settings", "");

    layout_style(&out, req, "settings.css");
    layout_body(&out, req);
    html(&out,
         "<main>\n<h1>Settings</h1>\n"
         "<p>The lamp throws a small circle on the table, and in it lies an open book.</p>\n");
    shell_form(&out, "settings", text_format(req->arena, "%s/settings", req->base),
               browser_csrf(req));
    html(&out, "<input type=\"hidden\" name=\"play\" value=\"%s\">\n", req_text(req, "play"));
    for (const struct display_setting *setting = display_settings; setting->name; setting++)
        write_setting(&out, req, setting);
    html(&out, "<button class=\"button\">Keep these settings</button>\n</form>\n");
    layout_send(&out, req, HTTP_OK);
}

void page_settings_save(struct request_context *req)
{
    const char *play = req_nonempty(req, "play");

    display_save(req);
    if (play)
        req_redirect(req, "%s#latest", req_play_url(req, play));
    else
        req_redirect(req, "%s/", req->base);
}
