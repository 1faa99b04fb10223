/* What pages and the API have in common: reading fields, playing, and replying. */
#include "web/http/request_context.h"

#include "web/http/log.h"
#include "web/pages/privacy.h"

const char *req_field(const struct request_context *req, const char *name)
{
    return dict_get(&req->fields, name);
}

bool req_number(const struct request_context *req, const char *name, int64_t *step)
{
    const char *text = req_field(req, name);

    if (text && (!http_read_count(text, step) || *step == INT64_MAX))
        fault_raise(FAULT_INPUT, "\"%s\" must be a whole number", name);
    return text != NULL;
}

int64_t req_needed_number(const struct request_context *req, const char *name)
{
    int64_t step = 0;

    if (!req_number(req, name, &step))
        fault_raise(FAULT_INPUT, "the form has no \"%s\"", name);
    return step;
}

/* The play's id and the player's words stay out of the log. */
static void log_story_fault(const struct turn_result *result)
{
    if (result->turn.outcome == OUTCOME_ERROR && result->turn.fault)
        log_line("game %s: %s", result->slug, result->turn.fault);
}

bool req_play(struct request_context *req, int64_t step, const char *line,
              struct turn_result *result)
{
    if (!play_turn(req->site, req->arena, req->key, step, line, strlen(line),
                   (struct play_options){0}, result))
        return false;

    /* From here on, to say "try again" would be to ask for the move twice. */
    req->advice = "your move was made, but the server cannot show it just now. Please reload";
    log_story_fault(result);
    return true;
}

void req_start(struct request_context *req, const char *link, struct turn_result *result)
{
    play_start(req->site, req->arena, req->key,
               (struct play_options){.link = link, .withheld = privacy_browser_withholds(req)},
               result);
    log_story_fault(result);
}

void req_header(struct request_context *req, const char *name, const char *value)
{
    PUSH(req->arena, &req->response.headers, (struct header){name, value});
}

void req_reply(struct request_context *req, enum http_status status, const char *type,
               const char *body, size_t size)
{
    req_header(req, "Content-Type", type);
    req->response.status = status;
    req->response.body = body;
    req->response.size = size;
}

void req_reply_json(struct request_context *req, enum http_status status, struct buffer *json)
{
    buffer_add_char(json, '\n');
    req_reply(req, status, "application/json", json->bytes, json->length);
}

void req_redirect(struct request_context *req, const char *url)
{
    req_header(req, "Location", url);
    req_reply(req, HTTP_SEE_OTHER, "text/plain", "", 0);
}

void req_refuse(struct request_context *req, enum http_status status, const char *message)
{
    req->refusal = status;
    fault_raise(FAULT_INPUT, "%s", message);
}
