/* The play page's form. It carries the step that its page showed, so it can be played only once:
 * what is left to decide here is what to tell a player whose form came too late. */
#include <inttypes.h>

#include "base/limits.h"
#include "web/pages/pages.h"
#include "web/http/url.h"
#include "web/http/browser_state.h"

/* A reply of this many bytes fits above the prompt, even on a phone. */
enum { SHORT_REPLY = 500 };

/* Whether a form that came too late has been played already. A double click repeats the latest
 * turn. A script that lost the answer says so with `retry`, and its turn may lie further back. Any
 * other form that matches an older turn is from a stale tab, whose player has not had their move.
 */
static bool was_played(struct inquiry *inquiry, const struct report *latest, int64_t step,
                       const char *line)
{
    if (latest->step - 1 == step)
        return text_equal(line, latest->line);
    return step < latest->step && inquiry_field(inquiry, "retry") &&
           text_equal(line, play_line_at(inquiry->site, inquiry->arena, inquiry->key, step + 1));
}

/* Without a script, only the address can say where to look. Someone who is typing wants to be back
 * in the prompt, unless that would scroll past the start of the reply. */
static const char *landing_place(struct arena *arena, const struct report *report, bool typed)
{
    return typed && strlen(spans_text(arena, &report->turn.reply)) <= SHORT_REPLY ? "command"
                                                                                  : "latest";
}

void page_turn(struct inquiry *inquiry)
{
    struct arena *arena = inquiry->arena;
    const char *page = url_of_play(arena, inquiry->base, inquiry->key);
    const char *click = inquiry_field(inquiry, "click");
    const char *typed = inquiry_field(inquiry, "command");
    const char *unplayed = NULL;
    int64_t since = 0;
    struct report report;

    inquiry->way_back = page;
    bool scripted = inquiry_step(inquiry, "since", &since);
    int64_t step = inquiry_needed_step(inquiry, "step");
    if (!typed)
        typed = "";

    const char *line = click ? click : typed;
    const char *words = text_trim(arena, line);
    if (!*words)
        play_latest(inquiry->site, arena, inquiry->key, &report);
    else if (inquiry_play(inquiry, step, line, &report))
        visitor_remember(inquiry, &report);
    else if (!was_played(inquiry, &report, step, words))
        unplayed = strlen(typed) <= LIMIT_COMMAND_BYTES ? typed : "";

    if (scripted)
        page_play_show(inquiry, &report, unplayed);
    else if (unplayed)
        inquiry_redirect(inquiry, text_format(arena, "%s?behind=%" PRId64 "&typed=%s#notice", page,
                                              report.step, url_encode(arena, unplayed)));
    else
        inquiry_redirect(inquiry,
                         text_format(arena, "%s#%s", page, landing_place(arena, &report, !click)));
}
