/* Serves the files of www/, which are compiled into the program. Their URLs carry a checksum of
 * their contents, so a browser may cache them forever and still never see a stale one. */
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

const char *page_asset_url(const struct request_context *req, const char *name)
{
    return text_format(req->arena, "%s/assets/%s?v=%s", req->base, name,
                       version(req->arena, find(req->arena, name)));
}

void page_asset(struct request_context *req)
{
    const struct embedded *file = find(req->arena, req->path + strlen("/assets/"));
    bool current = text_equal(req_field(req, "v"), version(req->arena, file));

    for (int i = 0; file && i < COUNT_OF(types); i++) {
        if (!text_ends(file->path, types[i].extension))
            continue;
        req_header(req, "Cache-Control", current ? HTTP_CACHE_FOREVER : "no-cache");
        req_reply(req, HTTP_OK, types[i].type, file->bytes, file->size);
        return;
    }
    fault_raise(FAULT_NOT_FOUND, "there is no such file");
}
