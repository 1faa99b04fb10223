/* A whole play, as a file to keep. */
#include "web/pages/pages.h"

void page_transcript(struct request_context *req)
{
    const char *slug = NULL;
    const char *text = play_transcript(req->site, req->arena, req->key, &slug);

    /* A slug has no character that would need quoting. */
    req_header(req, "Content-Disposition",
               text_format(req->arena, "attachment; filename=\"%s-transcript.txt\"", slug));
    req_reply(req, HTTP_OK, "text/plain; charset=utf-8", text, strlen(text));
}
