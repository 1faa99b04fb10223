/* The story so far. A page holds a fixed number of exchanges and a link to those before, so it
 * costs the same however long the play. */
#include "web/play/play_html.h"
#include "web/pages/display_settings.h"

enum { LATEST_EXCHANGES = 10, EARLIER_EXCHANGES = 30 };

/* A command is a heading, so that a screen reader can move from turn to turn. */
static void write_exchange(struct sheet *sheet, const struct past_turn *past,
                           const struct prose_options *how)
{
    struct html *out = &sheet->out;

    html(out, "<section data-step=\"%lld\" data-previous=\"%lld\"", (long long)past->step,
         (long long)past->previous);
    if (past->id == sheet->result->id)
        html(out, " id=\"latest\"");
    if (past->echo)
        html(out, ">\n<h2>%s</h2>\n", past->echo);
    else
        html(out, ">\n<h2 class=\"unseen\">The opening</h2>\n");
    html(out, "<div class=\"reply\">");
    prose_html(out, &past->reply, how);
    html(out, "</div>\n</section>\n");
}

void sheet_story(struct sheet *sheet, int64_t upto)
{
    struct request_context *req = sheet->req;
    const struct turn_result *result = sheet->result;
    struct prose_options how = prose_options_for(req->arena, req->base, result);
    struct past_turns history = {0};
    int64_t wanted = upto ? EARLIER_EXCHANGES : LATEST_EXCHANGES;
    int64_t since = 0;

    if (!upto && req_number(req, "since", &since) && result->step - since < wanted)
        wanted = result->step - since;
    if (wanted > 0)
        history = play_past_turns(req->site, req->arena, result->play, upto ? upto : result->id,
                                  (int)wanted);
    how.unlinked = look_has(req, "unlinked");

    int64_t earlier = history.count ? history.items[0].previous : 0;
    html(&sheet->out,
         "<p id=\"earlier\" class=\"note\"%s><a href=\"%s?upto=%lld#later\">Earlier turns</a></p>\n"
         "<div id=\"transcript\">\n",
         earlier ? "" : " hidden", sheet->url, (long long)earlier);
    EACH (past, &history)
        write_exchange(sheet, past, &how);
    html(&sheet->out, "</div>\n");
}
