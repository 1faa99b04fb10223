/* The play page's offer of another release, and the form that takes it up. */
#include "site/play/upgrade.h"
#include "web/html/url.h"
#include "web/http/browser_state.h"
#include "web/pages/layout.h"
#include "web/pages/pages.h"
#include "web/pages/privacy.h"
#include "web/play/play_html.h"

void sheet_offer(struct sheet *sheet)
{
    const struct turn_result *result = sheet->result;
    struct html *out = &sheet->out;
    int number = upgrade_available(&sheet->game, result->link, result->number);
    int64_t left = 0;

    html(out, "<div id=\"offer\">");
    if (number) {
        layout_form(out, NULL, text_format(sheet->req->arena, "%s/carry-on", sheet->url),
                    sheet->token);
        html(out,
             "<p>%s You can take your progress with you, and this play will be kept too.</p>\n"
             "<button class=\"button quiet\">Carry on in release %d</button>\n</form>",
             number > result->number ? "There is a new release of this game."
                                     : "The author has gone back to an earlier release.",
             number);
    } else if (req_number(sheet->req, "left", &left) && left) {
        html(out,
             "<p>%lld of your saves could not be brought along. The old play has them all, under "
             "<a href=\"%s/mine\">Your plays</a>.</p>",
             (long long)left, sheet->req->base);
    }
    html(out, "</div>\n");
}

void page_carry_on(struct request_context *req)
{
    struct arena *arena = req->arena;
    struct turn_result result;

    req->way_back = url_of_play(arena, req->base, req->key);
    req->refusal = HTTP_CONFLICT;

    int left = upgrade_play(req->site, arena, req->key, privacy_browser_withholds(req), &result);
    visitor_remember(req, &result);
    req_redirect(req, text_format(arena, "%s%s#latest", url_of_play(arena, req->base, result.play),
                                  left ? text_format(arena, "?left=%d", left) : ""));
}
