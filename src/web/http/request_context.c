/* What pages and the API have in common: reading fields, playing, and replying. */
#include "web/http/request_context.h"

#include "web/http/log.h"
#include "web/pages/privacy.h"

const char *inquiry_field(const struct inquiry *inquiry, const char *name)
{
    return map_get(&inquiry->fields, name);
}

bool inquiry_step(const struct inquiry *inquiry, const char *name, int64_t *step)
{
    const char *text = inquiry_field(inquiry, name);

    if (text && (!http_read_count(text, step) || *step == INT64_MAX))
        fault_raise(FAULT_INPUT, "\"%s\" must be a whole number", name);
    return text != NULL;
}

int64_t inquiry_needed_step(const struct inquiry *inquiry, const char *name)
{
    int64_t step = 0;

    if (!inquiry_step(inquiry, name, &step))
        fault_raise(FAULT_INPUT, "the form has no \"%s\"", name);
    return step;
}

/* The play's id and the player's words stay out of the log. */
static void log_story_fault(const struct report *report)
{
    if (report->turn.outcome == OUTCOME_ERROR && report->turn.fault)
        log_line("game %s: %s", report->slug, report->turn.fault);
}

bool inquiry_play(struct inquiry *inquiry, int64_t step, const char *line, struct report *report)
{
    if (!play_turn(inquiry->site, inquiry->arena, inquiry->key, step, line, strlen(line),
                   (struct play_options){0}, report))
        return false;

    /* From here on, to say "try again" would be to ask for the move twice. */
    inquiry->advice = "your move was made, but the server cannot show it just now. Please reload";
    log_story_fault(report);
    return true;
}

void inquiry_start(struct inquiry *inquiry, const char *link, struct report *report)
{
    play_start(inquiry->site, inquiry->arena, inquiry->key,
               (struct play_options){.link = link, .withheld = privacy_browser_withholds(inquiry)},
               report);
    log_story_fault(report);
}

void inquiry_header(struct inquiry *inquiry, const char *name, const char *value)
{
    PUSH(inquiry->arena, &inquiry->response.headers, (struct header){name, value});
}

void inquiry_reply(struct inquiry *inquiry, enum http_status status, const char *type,
                   const char *body, size_t size)
{
    inquiry_header(inquiry, "Content-Type", type);
    inquiry->response.status = status;
    inquiry->response.body = body;
    inquiry->response.size = size;
}

void inquiry_reply_json(struct inquiry *inquiry, enum http_status status, struct buffer *json)
{
    buffer_add_char(json, '\n');
    inquiry_reply(inquiry, status, "application/json", json->bytes, json->length);
}

void inquiry_redirect(struct inquiry *inquiry, const char *url)
{
    inquiry_header(inquiry, "Location", url);
    inquiry_reply(inquiry, HTTP_SEE_OTHER, "text/plain", "", 0);
}

void inquiry_refuse(struct inquiry *inquiry, enum http_status status, const char *message)
{
    inquiry->refusal = status;
    fault_raise(FAULT_INPUT, "%s", message);
}
