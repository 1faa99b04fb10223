/* An address names a picture's id or a line of dialogue, and never a file: so only what the checker
 * has passed can be had, with the type that it found, and a story's source cannot be asked for. */
#include "web/pages/pages.h"

void page_media(struct inquiry *inquiry)
{
    struct arena *arena = inquiry->arena;
    struct exhibit exhibit = site_exhibit(inquiry->site, arena, inquiry->key, inquiry->item);
    struct http_range range = http_read_range(arena, inquiry->request->range, exhibit.size);

    inquiry_header(inquiry, "Accept-Ranges", "bytes");
    if (range.status == HTTP_BAD_RANGE) {
        static const char refusal[] = "That range begins after the end of the file.\n";

        inquiry_header(inquiry, "Content-Range", text_format(arena, "bytes */%zu", exhibit.size));
        inquiry_reply(inquiry, range.status, "text/plain", refusal, sizeof refusal - 1);
        return;
    }

    const char *bytes = site_exhibit_bytes(inquiry->site, arena, &exhibit, range.start, range.size);
    if (range.status == HTTP_PARTIAL)
        inquiry_header(inquiry, "Content-Range",
                       text_format(arena, "bytes %zu-%zu/%zu", range.start,
                                   range.start + range.size - 1, exhibit.size));
    inquiry_header(inquiry, "Cache-Control", HTTP_KEEP_FOR_GOOD);
    inquiry_reply(inquiry, range.status, exhibit.medium.type, bytes, range.size);
}
