/* Downloads a play's whole transcript as a text file. */
#include "web/pages/pages.h"

void page_transcript_download(struct request_context *req)
{
    const char *slug = NULL;
    const char *text = play_transcript(req->site, req->arena, req->args[0], &slug);

    req_reply_file(req, text_format(req->arena, "%s-transcript.txt", slug),
                   "text/plain; charset=utf-8", text, strlen(text));
}
