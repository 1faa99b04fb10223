/* The players' JSON API. Each route answers with a Turn, which api_turn.c writes. */
#include "web/pages/api_command_body.h"
#include "web/pages/api_turn.h"
#include "web/pages/pages.h"

static void reply_with_turn(struct request_context *req, enum http_status status,
                            const struct turn_result *result)
{
    struct buffer out = {.arena = req->arena};

    api_write_turn(&out, result, req->base);
    req_reply_json(req, status, buffer_text(&out));
}

void api_start(struct request_context *req)
{
    struct turn_result result;

    req_start_play(req, NULL, &result);
    req_header(req, "Location", text_format(req->arena, "%s/api/plays/%s", req->base, result.play));
    reply_with_turn(req, HTTP_CREATED, &result);
}

void api_play(struct request_context *req)
{
    struct api_command command = api_read_command(req->arena, req->body);
    struct turn_result result;
    bool played = req_play_turn(req, command.step, command.line, (struct play_options){0}, &result);

    reply_with_turn(req, played ? HTTP_OK : HTTP_CONFLICT, &result);
}

void api_latest(struct request_context *req)
{
    struct turn_result result;

    play_latest(req->site, req->arena, req->args[0], &result);
    reply_with_turn(req, HTTP_OK, &result);
}
