/* The play page's offer of another release, and the form that takes it up. */
#include "site/play/upgrade.h"
#include "web/pages/layout.h"
#include "web/pages/pages.h"
#include "web/pages/privacy.h"
#include "web/pages/play_html.h"
#include "web/http/url.h"
#include "web/http/browser_state.h"

void sheet_offer(struct sheet *sheet)
{
    const struct report *report = sheet->report;
    struct html *out = &sheet->out;
    int number = upgrade_on_offer(&sheet->game, report->link, report->number);
    int64_t left = 0;

    html(out, "<div id=\"offer\">");
    if (number) {
        layout_form(out, NULL, text_format(sheet->inquiry->arena, "%s/carry-on", sheet->url),
                    sheet->token);
        html(out,
             "<p>%s You can take your progress with you, and this play will be kept too.</p>\n"
             "<button class=\"button quiet\">Carry on in release %d</button>\n</form>",
             number > report->number ? "There is a new release of this game."
                                     : "The author has gone back to an earlier release.",
             number);
    } else if (inquiry_step(sheet->inquiry, "left", &left) && left) {
        html(out,
             "<p>%lld of your saves could not be brought along. The old play has them all, under "
             "<a href=\"%s/mine\">Your plays</a>.</p>",
             (long long)left, sheet->inquiry->base);
    }
    html(out, "</div>\n");
}

void page_carry_on(struct inquiry *inquiry)
{
    struct arena *arena = inquiry->arena;
    struct report report;

    inquiry->way_back = url_of_play(arena, inquiry->base, inquiry->key);
    inquiry->refusal = HTTP_CONFLICT;

    int left = upgrade_play(inquiry->site, arena, inquiry->key, privacy_browser_withholds(inquiry),
                            &report);
    visitor_remember(inquiry, &report);
    inquiry_redirect(inquiry, text_format(arena, "%s%s#latest",
                                          url_of_play(arena, inquiry->base, report.play),
                                          left ? text_format(arena, "?left=%d", left) : ""));
}
