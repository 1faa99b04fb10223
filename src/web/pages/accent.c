/* An author names one colour, and each theme gets the nearest to it that can be read there. */
#include "web/pages/accent.h"

#include "web/html/colour.h"
#include "web/pages/pages.h"

/* As in www/style.css. A raised panel is nearer to the ink than the paper is, so what can be read
 * on it can be read on both. */
static const struct theme {
    const char *name;
    rgb paper, raised;
} themes[] = {
    {"light", 0xfaf6ee, 0xf2ebdc},
    {"dark", 0x191613, 0x25201b},
};

void accent_link(struct html *out, const struct request_context *req, const char *colour)
{
    if (colour && *colour == '#')
        html(out, "<link rel=\"stylesheet\" href=\"%s\">\n",
             page_asset_url(req, text_format(req->arena, "accents/%s", colour + 1)));
}

void page_accent(struct request_context *req)
{
    struct arena *arena = req->arena;
    struct buffer css = {.arena = arena};
    rgb wanted = 0;

    if (!colour_read(text_format(arena, "#%s", req->key), &wanted))
        fault_raise(FAULT_NOT_FOUND, "there is no such colour");
    buffer_add(&css, ":root {\n");
    for (const struct theme *theme = themes; theme < themes + COUNT_OF(themes); theme++) {
        rgb accent = colour_against(wanted, theme->raised, COLOUR_READABLE);

        buffer_format(&css, "    --accent-%s: %s;\n    --underline-%s: %s;\n", theme->name,
                      colour_text(arena, accent), theme->name,
                      colour_text(arena, colour_mix(accent, theme->paper, 0.5)));
    }
    buffer_add(&css, "}\n");
    req_header(req, "Cache-Control", HTTP_CACHE_FOREVER);
    req_reply(req, HTTP_OK, "text/css; charset=utf-8", css.bytes, css.length);
}
