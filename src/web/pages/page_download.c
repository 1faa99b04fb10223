/* A game's downloads, which let it be archived: its iFiction record, as the Treaty of Babel
 * defines it, and its game file. */
#include "base/utf8.h"
#include "site/play/game_access.h"
#include "web/pages/pages.h"

/* XML cannot hold most control characters, even escaped. */
static const char *fit_for_xml(struct arena *arena, const char *text)
{
    struct buffer fit = {.arena = arena};

    for (const char *start = text; *text; start = text) {
        long letter = utf8_next(&text);
        if (letter < ' ' || letter == 0xfffe || letter == 0xffff)
            buffer_add_char(&fit, ' ');
        else
            buffer_add_bytes(&fit, start, (size_t)(text - start));
    }
    return buffer_text(&fit);
}

static void write_element(struct html *out, const char *name, const char *text)
{
    if (text)
        html(out, "      <%s>%s</%s>\n", name, fit_for_xml(out->markup.arena, text), name);
}

static void write_description(struct html *out, const char *blurb)
{
    struct strings paragraphs = text_split(out->markup.arena, blurb, "\n");

    html(out, "      <description>");
    EACH (paragraph, &paragraphs) {
        if (paragraph != paragraphs.items)
            html(out, "<br/>");
        html(out, "%s", fit_for_xml(out->markup.arena, *paragraph));
    }
    html(out, "</description>\n");
}

void page_game_ifiction(struct request_context *req)
{
    struct listing game = site_game(req->site, req->arena, req->args[0]);
    struct html out = {{.arena = req->arena}};

    html(&out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<ifindex version=\"1.0\" xmlns=\"http://babel.ifarchive.org/protocol/iFiction/\">\n"
               "  <story>\n    <identification>\n");
    write_element(&out, "ifid", game.ifid);
    write_element(&out, "format", "lamplight");
    html(&out, "    </identification>\n    <bibliographic>\n");
    write_element(&out, "title", game.title);
    write_element(&out, "author", *game.author ? game.author : "Anonymous");
    write_element(&out, "headline", game.headline);
    if (game.blurb)
        write_description(&out, game.blurb);
    html(&out, "    </bibliographic>\n  </story>\n</ifindex>\n");
    req_reply(req, HTTP_OK, "application/xml; charset=utf-8", out.markup.bytes, out.markup.length);
}

void page_game_send_file(struct request_context *req, const char *hash, const char *name)
{
    struct game_image file = access_game_file(req->site, req->arena, hash, req_wants_body(req));

    req_reply_file(req, text_format(req->arena, "%s.db", name), "application/vnd.sqlite3",
                   file.bytes, file.size);
}

void page_game_download(struct request_context *req)
{
    struct listing game = site_game(req->site, req->arena, req->args[0]);

    if (!access_of(req->site, req->arena, game.slug).downloadable)
        req_refuse(req, HTTP_FORBIDDEN, "this game's author does not offer it for download");
    page_game_send_file(req, game.hash, text_format(req->arena, "%s-%d", game.slug, game.number));
}
