/* A whole play, as a file to keep. */
#include "web/pages/pages.h"

void page_transcript(struct inquiry *inquiry)
{
    const char *slug = NULL;
    const char *text = play_transcript(inquiry->site, inquiry->arena, inquiry->key, &slug);

    /* A slug has no character that would need quoting. */
    inquiry_header(inquiry, "Content-Disposition",
                   text_format(inquiry->arena, "attachment; filename=\"%s-transcript.txt\"", slug));
    inquiry_reply(inquiry, HTTP_OK, "text/plain; charset=utf-8", text, strlen(text));
}
