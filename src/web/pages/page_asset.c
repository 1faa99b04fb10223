/* The files of www/, served from inside the program. Their addresses carry a hash of their
 * contents, so a browser may keep them for good and still never see a stale one. */
#include "base/embedded.h"
#include "web/pages/pages.h"

static const struct {
    const char *extension, *type;
} types[] = {
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
};

static const struct embedded *find(struct arena *arena, const char *name)
{
    return embedded_find(text_format(arena, "www/%s", name));
}

static const char *version(struct arena *arena, const struct embedded *file)
{
    return text_format(arena, "%08x", file ? file->checksum : 0);
}

const char *page_asset_url(const struct inquiry *inquiry, const char *name)
{
    return text_format(inquiry->arena, "%s/assets/%s?v=%s", inquiry->base, name,
                       version(inquiry->arena, find(inquiry->arena, name)));
}

void page_asset(struct inquiry *inquiry)
{
    const struct embedded *file = find(inquiry->arena, inquiry->path + strlen("/assets/"));
    bool current = text_equal(inquiry_field(inquiry, "v"), version(inquiry->arena, file));

    for (int i = 0; file && i < COUNT_OF(types); i++) {
        if (!text_ends(file->path, types[i].extension))
            continue;
        inquiry_header(inquiry, "Cache-Control", current ? HTTP_KEEP_FOR_GOOD : "no-cache");
        inquiry_reply(inquiry, HTTP_OK, types[i].type, file->bytes, file->size);
        return;
    }
    fault_raise(FAULT_NOT_FOUND, "there is no such file");
}
