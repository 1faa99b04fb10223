/* The card stays for a browser's first few moves, in whatever game. Its examples are drawn from the
 * room, so that each will work. */
#include "web/http/cookie.h"
#include "web/play/play_html.h"

#define TAUGHT_COOKIE "lamplight_taught"

enum { MOVES_TO_LEARN = 3 };

bool sheet_card_is_wanted(struct request_context *req, const struct view *view)
{
    if (req_field(req, "help"))
        return true;
    if (req_field(req, "thing"))
        return false;
    if (*cookie_read(req, TAUGHT_COOKIE))
        return false;
    if (view->moves >= MOVES_TO_LEARN)
        cookie_set(req, TAUGHT_COOKIE, "1");
    return view->moves < MOVES_TO_LEARN && !view->ended && !view->choices.count;
}

void sheet_card(struct sheet *sheet)
{
    const struct view *view = &sheet->result->view;
    struct html *out = &sheet->out;

    if (!sheet->wants.examples) {
        html(out, "<div id=\"card\"></div>\n");
        return;
    }
    html(out, "<section id=\"card\" aria-labelledby=\"card-name\">"
              "<h2 id=\"card-name\">How to play</h2>"
              "<p>Type what you want to do, in a few plain words, or tap a thing to see what can "
              "be done with it. Every move is kept, and <kbd>undo</kbd> takes one back.</p>"
              "<p>Try: ");
    EACH (example, &sheet->suggestions.examples)
        prose_html_button(out, example->command, example->label);
    if (view->exits.count)
        prose_html_button(out, view->exits.items[0],
                          text_format(sheet->req->arena, "go %s", view->exits.items[0]));
    prose_html_button(out, "help", "help");
    html(out,
         "</p><p class=\"privacy\"><small>A transcript is kept. The author can read it, without "
         "learning who you are, unless you <a href=\"%s/share#privacy\">keep it from the "
         "author</a>.</small></p></section>\n",
         sheet->url);
}
