/* Serves a game's pictures and recordings. The URL names a picture's id or a line of dialogue,
 * and never a file. So only media that the compiler has checked can be fetched, with the type
 * that it found, and a story's source cannot. */
#include "base/limits.h"
#include "web/pages/pages.h"

void page_media(struct request_context *req)
{
    struct arena *arena = req->arena;
    struct media_file media = site_media(req->site, arena, req->args[0], req->args[1]);
    struct http_range range = http_read_range(arena, req->http->range, media.size);

    req_header(req, "Accept-Ranges", "bytes");
    if (range.status == HTTP_BAD_RANGE) {
        static const char refusal[] = "That range begins after the end of the file.\n";

        req_header(req, "Content-Range", text_format(arena, "bytes */%zu", media.size));
        req_reply(req, range.status, "text/plain", refusal, sizeof refusal - 1);
        return;
    }

    /* A browser asks for the rest of a recording, and comes back for what it was not given. */
    if (range.status == HTTP_PARTIAL && range.size > LIMIT_RANGE_BYTES)
        range.size = LIMIT_RANGE_BYTES;

    const char *bytes = req_wants_body(req)
                            ? site_media_bytes(req->site, arena, &media, range.start, range.size)
                            : NULL;
    if (range.status == HTTP_PARTIAL)
        req_header(req, "Content-Range",
                   text_format(arena, "bytes %zu-%zu/%zu", range.start,
                               range.start + range.size - 1, media.size));
    req_header(req, "Cache-Control", HTTP_CACHE_FOREVER);
    req_reply(req, range.status, media.medium.type, bytes, range.size);
}
