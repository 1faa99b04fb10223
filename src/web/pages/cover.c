/* A generated cover is SVG inside the page, so that a shelf of them needs no more requests. A
 * hash of the title chooses its ornament, and its colour if the game has no accent. */
#include "web/pages/cover.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "web/html/colour.h"
#include "web/html/url.h"
#include "web/pages/pages.h"

enum { LINE_LETTERS = 12, MOST_LINES = 4, LINE_HEIGHT = 25, TITLE_MIDDLE = 112 };

static const rgb gold_colour = 0xf3e3bd;
static const rgb backgrounds[] = {0x7a2e2a, 0x24524f, 0x2d4370, 0x5a3a66, 0x4d5a28, 0x7a4a1a};

static const char *const ornaments[] = {
    "M0-22 5-5 22 0 5 5 0 22-5 5-22 0-5-5Z",
    "M8-19A20 20 0 1 0 19 9 17 17 0 0 1 8-19Z",
    "M0-22C4-10 14-5 14 7A14 14 0 0 1-14 7C-14-3-3-8 0-22ZM0 1C-9 11-4 17 0 17S9 11 0 1Z",
    "M0-21 15 0 0 21-15 0ZM0-10-7 0 0 10 7 0ZM-28 0l4-5 4 5-4 5ZM20 0l4-5 4 5-4 5Z",
    "M0-20A11 11 0 0 1 5 1L10 20H-10L-5 1A11 11 0 0 1 0-20Z",
};

static int letters_in(const char *text)
{
    int count = 0;

    while (utf8_next(&text))
        count++;
    return count;
}

static const char *cut_short(struct arena *arena, const char *text)
{
    const char *end = text;

    for (int i = 0; i < LINE_LETTERS - 1 && *end; i++)
        utf8_next(&end);
    return text_format(arena, "%.*s…", (int)(end - text), text);
}

static struct strings lines_of(struct arena *arena, const char *title)
{
    struct strings words = text_split(arena, title, " \t\r\n");
    struct strings lines = {0};

    EACH (word, &words) {
        const char **last = lines.count ? &lines.items[lines.count - 1] : NULL;

        if (last && letters_in(*last) + letters_in(*word) < LINE_LETTERS) {
            *last = text_format(arena, "%s %s", *last, *word);
        } else if (last && lines.count == MOST_LINES) {
            *last = cut_short(arena, *last);
            break;
        } else {
            PUSH(arena, &lines, letters_in(*word) > LINE_LETTERS ? cut_short(arena, *word) : *word);
        }
    }
    return lines;
}

/* It has its own font, since it may also be served as a picture. */
static void write_default_cover(struct html *out, const struct listing *game)
{
    struct arena *arena = out->markup.arena;
    uint64_t hash = text_hash(game->title);
    struct strings lines = lines_of(arena, game->title);
    rgb background = backgrounds[hash % COUNT_OF(backgrounds)];
    const char *gold = colour_text(arena, gold_colour);
    int y = TITLE_MIDDLE - (lines.count - 1) * LINE_HEIGHT / 2;

    colour_read(game->accent, &background);
    html(out,
         "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"cover\" viewBox=\"0 0 200 300\" "
         "aria-hidden=\"true\" fill=\"%s\" font-family=\"Palatino, Georgia, serif\" "
         "font-size=\"21\" text-anchor=\"middle\">"
         "<path d=\"M0 0h200v300H0z\" fill=\"%s\"/>"
         "<path d=\"M0 0h9v300H0z\" fill=\"#000\" opacity=\".22\"/>"
         "<path d=\"M19 12h169v276H19zM24 17h159v266H24zM84 188h40\" fill=\"none\" stroke=\"%s\" "
         "opacity=\".6\"/><path transform=\"translate(104 231)\" d=\"%s\"/>",
         gold, colour_text(arena, colour_against(background, gold_colour, 6)), gold,
         ornaments[hash / COUNT_OF(backgrounds) % COUNT_OF(ornaments)]);
    for (int i = 0; i < lines.count; i++)
        html(out, "<text x=\"104\" y=\"%d\">%s</text>", y + i * LINE_HEIGHT, lines.items[i]);
    html(out, "</svg>\n");
}

void cover_small(struct html *out, const struct request_context *req, const struct listing *game)
{
    if (game->cover)
        html(out, "<img class=\"cover\" src=\"%s/covers/%s\" alt=\"\" loading=\"lazy\">\n",
             req->base, game->hash);
    else
        write_default_cover(out, game);
}

void cover_large(struct html *out, const struct request_context *req, const struct listing *game)
{
    if (!game->cover) {
        write_default_cover(out, game);
        return;
    }

    struct medium cover = site_media(req->site, req->arena, game->hash, game->cover).medium;
    html(out, "<img class=\"cover\" src=\"%s\" alt=\"%s\" width=\"%d\" height=\"%d\">\n",
         url_of_medium(req->arena, req->base, game->hash, game->cover), cover.alt, cover.width,
         cover.height);
}

/* The shelf cannot tell a cover's size without opening its game, so the choice is made here. */
void page_cover(struct request_context *req)
{
    struct listing game = site_game_in_file(req->site, req->arena, req->args[0]);
    struct media_file cover = {0};
    struct html out = {{.arena = req->arena}};

    if (game.cover)
        cover = site_media(req->site, req->arena, game.hash, game.cover);
    req_header(req, "Cache-Control", HTTP_CACHE_FOREVER);
    if (game.cover && cover.size <= LIMIT_SHELF_COVER_BYTES) {
        req_reply(req, HTTP_OK, cover.medium.type,
                  site_media_bytes(req->site, req->arena, &cover, 0, cover.size), cover.size);
        return;
    }
    write_default_cover(&out, &game);
    req_reply(req, HTTP_OK, "image/svg+xml", out.markup.bytes, out.markup.length);
}
