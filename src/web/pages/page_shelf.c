/* The shelf: the site's games, or those that a search finds, a page at a time. Those that this
 * browser is in the middle of come first. */
#include "base/utf8.h"
#include "web/html/url.h"
#include "web/http/browser_state.h"
#include "web/pages/cover.h"
#include "web/pages/layout.h"
#include "web/pages/pages.h"

enum { GAMES_A_PAGE = 24, MOST_SEARCH_BYTES = 200, MOST_BLURB_BYTES = 600 };

struct shelf_entry {
    const struct listing *game;
    const struct turn_result *play; /* null unless one is in progress */
};

struct shelf_entries {
    VEC_OF(struct shelf_entry);
};

/* Whether each word, already case-folded, is in the game's title, author, headline or blurb. */
static bool matches_search(struct arena *arena, const struct listing *game,
                           const struct strings *words)
{
    const char *const texts[] = {game->title, game->author, game->headline, game->blurb};
    const char *folded[COUNT_OF(texts)] = {0};

    EACH (word, words) {
        bool found = false;
        for (int i = 0; i < COUNT_OF(texts) && !found; i++) {
            if (!folded[i])
                folded[i] = utf8_fold(arena, texts[i] ? texts[i] : "");
            found = strstr(folded[i], *word) != NULL;
        }
        if (!found)
            return false;
    }
    return true;
}

/* The browser's latest unfinished play of each game, by slug, with the latest of all first. */
static struct dict plays_in_progress(struct request_context *req)
{
    struct browser_plays plays = browser_plays(req);
    struct dict latest = {0};

    EACH (kept, &plays)
        if (!kept->problem && !kept->result.view.ended && !dict_find(&latest, kept->result.slug))
            dict_put(req->arena, &latest, kept->result.slug, &kept->result);
    return latest;
}

static struct shelf_entries find_games(struct request_context *req, const char *search)
{
    struct arena *arena = req->arena;
    struct listings games = site_games(req->site, arena);
    struct strings words = text_split(arena, utf8_fold(arena, search), " \t\r\n");
    struct dict plays = plays_in_progress(req);
    struct shelf_entries found = {0};

    EACH (play, &plays)
        EACH (game, &games)
            if (text_equal(game->slug, play->key) && matches_search(arena, game, &words))
                PUSH(arena, &found, (struct shelf_entry){game, play->value});
    EACH (game, &games)
        if (!dict_find(&plays, game->slug) && matches_search(arena, game, &words))
            PUSH(arena, &found, (struct shelf_entry){game, NULL});
    return found;
}

/* Writes a blurb's first paragraph, cut short if it is long. The game's own page has it all. */
static void write_blurb(struct html *out, const char *blurb)
{
    const char *gap = strstr(blurb, "\n\n");
    size_t whole = gap ? (size_t)(gap - blurb) : strlen(blurb);
    size_t length = whole > MOST_BLURB_BYTES ? utf8_valid_prefix(blurb, MOST_BLURB_BYTES) : whole;

    html(out, "<p class=\"blurb\">%s%s</p>\n", text_slice(out->markup.arena, blurb, length),
         length < whole ? "…" : "");
}

static void write_entry(struct html *out, const struct request_context *req,
                        const struct shelf_entry *entry)
{
    const struct listing *game = entry->game;

    html(out, "<li>\n");
    cover_small(out, req, game);
    html(out, "<div class=\"titles\">\n<h2><a href=\"%s\">%s</a></h2>\n",
         url_of_game(req->arena, req->base, game->slug), game->title);
    layout_byline(out, game);
    html(out, "</div>\n");
    if (game->blurb)
        write_blurb(out, game->blurb);
    if (entry->play)
        layout_continue(out, req, entry->play);
    html(out, "</li>\n");
}

static void write_search(struct html *out, const struct request_context *req, const char *search,
                         int count)
{
    html(out,
         "<form class=\"search\" role=\"search\" action=\"%s/\">\n"
         "<input type=\"search\" name=\"q\" value=\"%s\" maxlength=\"%d\" "
         "aria-label=\"Search the shelf\" placeholder=\"Title, author or subject\">\n"
         "<button class=\"button quiet\">Search</button>\n</form>\n",
         req->base, search, MOST_SEARCH_BYTES / 4);
    if (!*search)
        return;
    if (count)
        html(out, "<p class=\"note\" id=\"found\">%d %s", count,
             count == 1 ? "game matches" : "games match");
    else
        html(out, "<p class=\"note\" id=\"found\">No game matches");
    html(out, " “%s”. <a href=\"%s/\">Show the whole shelf</a></p>\n", search, req->base);
}

static void write_pages(struct html *out, const struct request_context *req, const char *search,
                        int page, int pages)
{
    struct arena *arena = req->arena;
    const char *query = *search ? text_format(arena, "q=%s&", url_encode(arena, search)) : "";

    html(out, "<nav class=\"leaves\" aria-label=\"Pages of the shelf\">\n");
    if (page > 1)
        html(out, "<a rel=\"prev\" href=\"%s/?%spage=%d\">Previous</a>\n", req->base, query,
             page - 1);
    html(out, "<span>Page %d of %d</span>\n", page, pages);
    if (page < pages)
        html(out, "<a rel=\"next\" href=\"%s/?%spage=%d\">Next</a>\n", req->base, query, page + 1);
    html(out, "</nav>\n");
}

static const char *search_wanted(const struct request_context *req)
{
    const char *search = req_text(req, "q");

    if (strlen(search) > MOST_SEARCH_BYTES)
        fault_raise(FAULT_INPUT, "a search may be at most %d bytes long", MOST_SEARCH_BYTES);
    return text_trim(req->arena, search);
}

static int page_wanted(const struct request_context *req, int pages)
{
    const char *field = req_field(req, "page");
    int64_t page = 1;

    if (field && (!http_read_count(field, &page) || page < 1))
        fault_raise(FAULT_INPUT, "\"page\" must be a whole number, from 1");
    if (page > 1 && page > pages)
        fault_raise(FAULT_NOT_FOUND, "the shelf does not have that many pages");
    return (int)page;
}

void page_shelf(struct request_context *req)
{
    const char *search = search_wanted(req);
    struct shelf_entries found = find_games(req, search);
    int pages = (found.count + GAMES_A_PAGE - 1) / GAMES_A_PAGE;
    int page = page_wanted(req, pages);
    struct html out = layout_head(req, "Lamplight");

    layout_style(&out, req, "shelf.css");
    layout_body(&out, req);
    html(&out, "<main class=\"library\">\n<div class=\"title-page\">\n<h1>The shelf</h1>\n"
               "<p class=\"headline\">Stories in which you say what happens next</p>\n</div>\n");
    if (found.count || *search)
        write_search(&out, req, search, found.count);
    else
        html(&out, "<p class=\"note\">There is nothing here yet. "
                   "<code>lamplight publish</code> adds a game.</p>\n");
    if (found.count) {
        html(&out, "<ul class=\"shelf\">\n");
        for (int i = (page - 1) * GAMES_A_PAGE; i < page * GAMES_A_PAGE && i < found.count; i++)
            write_entry(&out, req, &found.items[i]);
        html(&out, "</ul>\n");
    }
    if (pages > 1)
        write_pages(&out, req, search, page, pages);
    layout_send(&out, req, HTTP_OK);
}
