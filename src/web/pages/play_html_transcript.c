/* The story so far. A page holds a fixed number of exchanges and a link to those before, so it
 * costs the same however long the play. */
#include "web/pages/display_settings.h"
#include "web/pages/play_html.h"

enum { LATEST_EXCHANGES = 10, EARLIER_EXCHANGES = 30 };

/* A command is a heading, so that a screen reader can move from turn to turn. */
static void write_exchange(struct sheet *sheet, const struct exchange *exchange,
                           const struct typesetting *how)
{
    struct html *out = &sheet->out;

    html(out, "<section data-step=\"%lld\" data-previous=\"%lld\"", (long long)exchange->step,
         (long long)exchange->previous);
    if (exchange->id == sheet->report->id)
        html(out, " id=\"latest\"");
    if (exchange->echo)
        html(out, ">\n<h2>%s</h2>\n", exchange->echo);
    else
        html(out, ">\n<h2 class=\"unseen\">The opening</h2>\n");
    html(out, "<div class=\"reply\">");
    typeset_spans(out, &exchange->reply, how);
    html(out, "</div>\n</section>\n");
}

void sheet_story(struct sheet *sheet, int64_t upto)
{
    struct inquiry *inquiry = sheet->inquiry;
    const struct report *report = sheet->report;
    struct typesetting how = typeset_for(inquiry->arena, inquiry->base, report);
    struct exchanges history = {0};
    int64_t wanted = upto ? EARLIER_EXCHANGES : LATEST_EXCHANGES;
    int64_t since = 0;

    if (!upto && inquiry_step(inquiry, "since", &since) && report->step - since < wanted)
        wanted = report->step - since;
    if (wanted > 0)
        history = play_history(inquiry->site, inquiry->arena, report->play,
                               upto ? upto : report->id, (int)wanted);
    how.unlinked = look_has(inquiry, "unlinked");

    int64_t earlier = history.count ? history.items[0].previous : 0;
    html(&sheet->out,
         "<p id=\"earlier\" class=\"note\"%s><a href=\"%s?upto=%lld#later\">Earlier turns</a></p>\n"
         "<div id=\"transcript\">\n",
         earlier ? "" : " hidden", sheet->url, (long long)earlier);
    EACH (exchange, &history)
        write_exchange(sheet, exchange, &how);
    html(&sheet->out, "</div>\n");
}
