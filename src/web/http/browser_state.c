/* Reads and writes the visitor cookie and the plays cookie, and makes and checks the CSRF token. */
#include "web/http/browser_state.h"

#include <sodium.h>

#include "site/play/share.h"
#include "web/http/cookie.h"

enum {
    VISITOR_BYTES = 16,
    PLAYS_COOKIE_BYTES = 2000, /* nginx has 4 kB for all of a response's headers */
};

/* The id in the visitor cookie; or null if that is missing or malformed. */
static const char *known_visitor(struct request_context *req)
{
    const char *id = cookie_read(req, VISITOR_COOKIE);

    return text_is_hex(id, VISITOR_BYTES) ? id : NULL;
}

static const char *new_visitor(struct request_context *req)
{
    unsigned char bytes[VISITOR_BYTES];

    if (sodium_init() < 0)
        fault_raise(FAULT_UNAVAILABLE, "there is no source of random numbers");
    randombytes_buf(bytes, sizeof bytes);

    const char *id = text_hex(req->arena, bytes, sizeof bytes);
    cookie_set(req, VISITOR_COOKIE, id);
    return id;
}

/* The prefix keeps these signatures apart from all other uses of the site's secret. */
const char *browser_sign(struct request_context *req, const char *message)
{
    const char *text = text_format(req->arena, "csrf:%s", message);
    unsigned char signature[crypto_auth_BYTES];

    crypto_auth(signature, (const unsigned char *)text, strlen(text), site_secret(req->site));
    return text_hex(req->arena, signature, sizeof signature);
}

/* An author's token is bound to their account and their browser, but not to their session. So a
 * form that was left open still works after they sign in again, and never works for anyone else. */
const char *browser_csrf(struct request_context *req)
{
    if (req->csrf)
        return req->csrf;

    const char *visitor = known_visitor(req);
    const char *token = browser_sign(req, visitor ? visitor : new_visitor(req));
    if (req->author.id)
        token = browser_sign(
            req, text_format(req->arena, "author %lld %s", (long long)req->author.id, token));
    req->csrf = token;
    return token;
}

void browser_check_csrf(struct request_context *req)
{
    const char *token = req->author.id || known_visitor(req) ? browser_csrf(req) : NULL;
    const char *from = req->http->fetch_site;
    const char *sent = req_field(req, "csrf");

    /* A site on a sibling domain could plant a cookie whose token it knows, but it cannot forge
     * the Sec-Fetch-Site header. */
    if (from && !text_among(from, "same-origin none"))
        req_refuse(req, HTTP_FORBIDDEN, "this form was sent from another site");
    if (!token)
        req_refuse(req, HTTP_FORBIDDEN,
                   "this needs a cookie, and the browser sent none. Allow cookies for this "
                   "site, then reload the page and try again");
    if (!sent || strlen(sent) != strlen(token) || sodium_memcmp(sent, token, strlen(token)) != 0)
        req_refuse(req, HTTP_FORBIDDEN, "this form has expired. Reload the page and try again");
}

/* The plays cookie's "slug:play" entries. They are written back into a header, so any with
 * unexpected characters are left out. */
static struct strings remembered_plays(struct request_context *req)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-:";
    struct strings entries = text_split(req->arena, cookie_read(req, PLAYS_COOKIE), "/");
    struct strings valid = {0};

    EACH (entry, &entries)
        if (!(*entry)[strspn(*entry, plain)] && strchr(*entry, ':') &&
            valid.count < BROWSER_MOST_PLAYS)
            strings_add_once(req->arena, &valid, *entry);
    return valid;
}

static const char *play_in(const char *entry)
{
    return strchr(entry, ':') + 1;
}

static bool is_latest_of_its_game(const struct strings *entries, int index)
{
    const char *entry = entries->items[index];

    for (int i = 0; i < index; i++)
        if (strncmp(entries->items[i], entry, (size_t)(play_in(entry) - entry)) == 0)
            return false;
    return true;
}

/* Which entry to drop from a full cookie: the oldest play of a game that has a later one, or
 * else the oldest of all. */
static int entry_to_drop(const struct strings *entries)
{
    for (int i = entries->count - 1; i > 0; i--)
        if (!is_latest_of_its_game(entries, i))
            return i;
    return entries->count - 1;
}

static void set_plays(struct request_context *req, struct strings entries)
{
    const char *cookie = text_join(req->arena, &entries, "/");

    while (entries.count && strlen(cookie) > PLAYS_COOKIE_BYTES) {
        for (int i = entry_to_drop(&entries) + 1; i < entries.count; i++)
            entries.items[i - 1] = entries.items[i];
        entries.count--;
        cookie = text_join(req->arena, &entries, "/");
    }
    cookie_set(req, PLAYS_COOKIE, cookie);
}

void browser_remember(struct request_context *req, const struct turn_result *result)
{
    struct strings entries = remembered_plays(req);
    const char *latest = text_format(req->arena, "%s:%s", result->slug, result->play);
    struct strings kept = {0};

    if (strings_find(&entries, latest) == 0)
        return;
    PUSH(req->arena, &kept, latest);
    EACH (entry, &entries)
        strings_add_once(req->arena, &kept, *entry);
    set_plays(req, kept);
}

void browser_forget(struct request_context *req, const struct strings *plays)
{
    struct strings entries = remembered_plays(req);
    struct strings kept = {0};

    EACH (entry, &entries)
        if (strings_find(plays, play_in(*entry)) < 0)
            PUSH(req->arena, &kept, *entry);
    set_plays(req, kept);
}

struct lookup_call {
    struct request_context *req;
    struct browser_play *kept;
};

static void look_up(void *context)
{
    struct lookup_call *lookup = context;

    play_latest(lookup->req->site, lookup->req->arena, lookup->kept->play, &lookup->kept->result);
}

/* Fills in the play's result, or returns false if there is no such play. If it exists but cannot
 * be opened, sets its `problem` and raises nothing, so that one broken play does not keep its
 * player from the shelf or from starting another. */
static bool find_play(struct request_context *req, struct browser_play *kept)
{
    struct fault fault;

    if (site_catch(req->site, look_up, &(struct lookup_call){req, kept}, &fault))
        return true;
    if (fault.kind == FAULT_UNAVAILABLE)
        fault_reraise(&fault);
    kept->problem = fault.kind == FAULT_GONE ? text_copy(req->arena, fault.message)
                                             : "this play cannot be opened just now";
    return fault.kind != FAULT_NOT_FOUND;
}

/* If this browser replaced a play's link and the answer was lost, its cookie still has the old id.
 * The new one can be derived again. */
static bool find_replaced_play(struct request_context *req, struct browser_play *kept)
{
    if (!known_visitor(req))
        return false;
    *kept = (struct browser_play){
        .slug = kept->slug,
        .play = share_next_id(req->site, req->arena, kept->play, browser_csrf(req))};
    return kept->play && find_play(req, kept);
}

static bool find_entry(struct request_context *req, const char *entry, struct browser_play *kept)
{
    *kept = (struct browser_play){.slug = text_slice(req->arena, entry, strcspn(entry, ":")),
                                  .play = play_in(entry)};
    return (find_play(req, kept) || find_replaced_play(req, kept)) &&
           (kept->problem || text_equal(kept->result.slug, kept->slug));
}

struct browser_play browser_find_play(struct request_context *req, const char *play)
{
    struct browser_play kept = {.play = play};

    if (!find_play(req, &kept))
        fault_raise(FAULT_NOT_FOUND, "there is no such play");
    return kept;
}

bool browser_latest_play(struct request_context *req, const char *slug, struct turn_result *result)
{
    struct strings entries = remembered_plays(req);
    const char *game = text_format(req->arena, "%s:", slug);
    struct browser_play kept;

    EACH (entry, &entries) {
        if (text_starts(*entry, game) && find_entry(req, *entry, &kept) && !kept.problem) {
            *result = kept.result;
            return true;
        }
    }
    return false;
}

struct browser_plays browser_plays(struct request_context *req)
{
    struct strings entries = remembered_plays(req);
    struct browser_plays plays = {0};
    struct strings ids = {0};
    struct browser_play kept;

    EACH (entry, &entries)
        if (find_entry(req, *entry, &kept) && strings_find(&ids, kept.play) < 0) {
            PUSH(req->arena, &ids, kept.play);
            PUSH(req->arena, &plays, kept);
        }
    return plays;
}
