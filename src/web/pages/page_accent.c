/* Serves a game's accent colour as a style sheet, since the Content-Security-Policy forbids
 * styles inside a page. The author names one colour, and each theme gets the nearest that is
 * readable on its background. */
#include "web/html/colour.h"
#include "web/pages/pages.h"

/* The two backgrounds of each theme, as in www/style.css. `raised`, that of panels, is the
 * closer to the text's colour, so an accent that is readable on it is readable on `paper` too. */
static const struct theme {
    const char *name;
    rgb paper, raised;
} themes[] = {
    {"light", 0xfaf6ee, 0xf2ebdc},
    {"dark", 0x191613, 0x25201b},
};

const char *page_accent_url(const struct request_context *req, const char *colour)
{
    if (!colour || *colour != '#')
        return NULL;
    return page_asset_url(req, text_format(req->arena, "accents/%s", colour + 1));
}

void page_accent(struct request_context *req)
{
    struct arena *arena = req->arena;
    struct buffer css = {.arena = arena};
    rgb wanted = 0;

    if (!colour_read(text_format(arena, "#%s", req->args[0]), &wanted))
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
