/* Handles the play page's form, which plays a turn. The form carries the step that its page
 * showed, so it can be played only once. If the play has moved past that step, this decides
 * whether to tell the player that their command was not played. */
#include <inttypes.h>

#include "base/limits.h"
#include "web/html/url.h"
#include "web/http/browser_state.h"
#include "web/pages/page_play.h"
#include "web/pages/pages.h"

/* A reply of this many bytes fits above the prompt, even on a phone. */
enum { SHORT_REPLY = 500 };

/* Whether a form that is out of date has been played already. After a double click, it matches
 * the latest turn. A script that lost the response sends `retry`, and its turn may be further
 * back. Any other form that matches an older turn is from a stale tab, and has not been played. */
static bool was_played(struct request_context *req, const struct turn_result *latest, int64_t step,
                       const char *line)
{
    if (latest->step - 1 == step)
        return text_equal(line, latest->line);
    return step < latest->step && req_field(req, "retry") &&
           text_equal(line, play_line_at(req->site, req->arena, req->args[0], step + 1));
}

/* Without a script, only the URL's fragment can say where to scroll. A player who typed is sent
 * back to the prompt, unless that would scroll past the start of the reply. */
static const char *anchor_for(struct arena *arena, const struct turn_result *result, bool typed)
{
    return typed && strlen(spans_text(arena, &result->turn.reply)) <= SHORT_REPLY ? "command"
                                                                                  : "latest";
}

void page_play_form(struct request_context *req)
{
    struct arena *arena = req->arena;
    const char *page = req_play_url(req, req->args[0]);
    const char *click = req_field(req, "click");
    const char *typed = req_text(req, "command");
    const char *unplayed = NULL;
    int64_t since = 0;
    struct turn_result result;
    struct play_page_parts parts;

    req->back_url = page;
    bool scripted = req_number(req, "since", &since);
    int64_t step = req_needed_number(req, "step");
    struct play_reader reader = scripted ? page_play_reader(req, &parts) : (struct play_reader){0};

    const char *line = click ? click : typed;
    const char *words = text_trim(arena, line);
    struct play_options options = {.reader = reader, .tapped = click != NULL};
    if (!*words)
        play_read_latest(req->site, arena, req->args[0], reader, &result);
    else if (req_play_turn(req, step, line, options, &result))
        browser_remember(req, &result);
    else if (!was_played(req, &result, step, words))
        unplayed = strlen(typed) <= LIMIT_COMMAND_BYTES ? typed : "";

    if (scripted)
        page_play_show(&parts, &result, unplayed);
    else if (unplayed)
        req_redirect(req, "%s?behind=%" PRId64 "&typed=%s%s#notice", page, result.step,
                     url_encode(arena, unplayed), click ? "&click=1" : "");
    else
        req_redirect(req, "%s#%s", page, anchor_for(arena, &result, !click));
}
