/* The routes of the JSON API. Each answers with a Turn. */
#include "web/pages/api_command.h"
#include "web/pages/api_turn.h"
#include "web/pages/pages.h"

static void reply_with_turn(struct inquiry *inquiry, enum http_status status,
                            const struct report *report)
{
    struct buffer out = {.arena = inquiry->arena};

    api_write_turn(&out, report, inquiry->base);
    inquiry_reply_json(inquiry, status, &out);
}

void api_start(struct inquiry *inquiry)
{
    struct report report;

    inquiry_start(inquiry, NULL, &report);
    inquiry_header(inquiry, "Location",
                   text_format(inquiry->arena, "%s/api/plays/%s", inquiry->base, report.play));
    reply_with_turn(inquiry, HTTP_CREATED, &report);
}

void api_play(struct inquiry *inquiry)
{
    struct api_command command = api_read_command(inquiry->arena, inquiry->body);
    struct report report;
    bool played = inquiry_play(inquiry, command.step, command.line, &report);

    reply_with_turn(inquiry, played ? HTTP_OK : HTTP_CONFLICT, &report);
}

void api_latest(struct inquiry *inquiry)
{
    struct report report;

    play_latest(inquiry->site, inquiry->arena, inquiry->key, &report);
    reply_with_turn(inquiry, HTTP_OK, &report);
}
