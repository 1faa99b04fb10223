/* The two cookies, and the token that is bound to one of them. */
#include "web/http/browser_state.h"

#include <sodium.h>

#include "site/play/share.h"
#include "web/http/cookie.h"

#define VISITOR_COOKIE "lamplight_visitor"
#define PLAYS_COOKIE "lamplight_plays"

enum {
    VISITOR_BYTES = 16,
    PLAYS_COOKIE_BYTES = 2000, /* nginx has 4 kB for all of a response's headers */
};

static const char *hex(struct arena *arena, const unsigned char *bytes, size_t size)
{
    return sodium_bin2hex(NEW_ARRAY(arena, char, size * 2 + 1), size * 2 + 1, bytes, size);
}

/* Null if the browser has no cookie that we could have made. */
static const char *known_visitor(struct inquiry *inquiry)
{
    const char *id = cookie_read(inquiry, VISITOR_COOKIE);
    size_t digits = strspn(id, "0123456789abcdef");

    return digits == VISITOR_BYTES * 2 && !id[digits] ? id : NULL;
}

static const char *new_visitor(struct inquiry *inquiry)
{
    unsigned char bytes[VISITOR_BYTES];

    if (sodium_init() < 0)
        fault_raise(FAULT_UNAVAILABLE, "there is no source of random numbers");
    randombytes_buf(bytes, sizeof bytes);

    const char *id = hex(inquiry->arena, bytes, sizeof bytes);
    cookie_set(inquiry, VISITOR_COOKIE, id);
    return id;
}

/* The purpose is signed too, so that no other use of the site's secret can yield a token. */
const char *visitor_token_of(struct inquiry *inquiry, const char *secret)
{
    const char *message = text_format(inquiry->arena, "csrf:%s", secret);
    unsigned char signature[crypto_auth_BYTES];

    crypto_auth(signature, (const unsigned char *)message, strlen(message),
                site_secret(inquiry->site));
    return hex(inquiry->arena, signature, sizeof signature);
}

const char *visitor_token(struct inquiry *inquiry)
{
    const char *visitor = known_visitor(inquiry);

    return visitor_token_of(inquiry, visitor ? visitor : new_visitor(inquiry));
}

void visitor_check_token(struct inquiry *inquiry)
{
    const char *visitor = known_visitor(inquiry);

    visitor_check_token_is(inquiry, visitor ? visitor_token_of(inquiry, visitor) : NULL);
}

void visitor_check_token_is(struct inquiry *inquiry, const char *token)
{
    const char *from = inquiry->request->fetch_site;
    const char *sent = inquiry_field(inquiry, "csrf");

    /* A sibling domain can plant a cookie whose token it knows, but cannot forge this header. */
    if (from && !text_among(from, "same-origin none"))
        inquiry_refuse(inquiry, HTTP_FORBIDDEN, "this form was sent from another site");
    if (!token)
        inquiry_refuse(inquiry, HTTP_FORBIDDEN,
                       "this needs a cookie, and the browser sent none. Allow cookies for this "
                       "site, then reload the page and try again");
    if (!sent || strlen(sent) != strlen(token) || sodium_memcmp(sent, token, strlen(token)) != 0)
        inquiry_refuse(inquiry, HTTP_FORBIDDEN,
                       "this form has expired. Reload the page and try again");
}

/* The cookie's "slug:play" entries. They go back into a header, so odd ones are left out. */
static struct strings remembered_plays(struct inquiry *inquiry)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-:";
    struct strings entries = text_split(inquiry->arena, cookie_read(inquiry, PLAYS_COOKIE), "/");
    struct strings sound = {0};

    EACH (entry, &entries)
        if (!(*entry)[strspn(*entry, plain)] && strchr(*entry, ':') &&
            sound.count < VISITOR_MOST_PLAYS)
            strings_add_once(inquiry->arena, &sound, *entry);
    return sound;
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

/* The oldest play of a game that has a later one, or else the oldest of all. */
static int least_missed(const struct strings *entries)
{
    for (int i = entries->count - 1; i > 0; i--)
        if (!is_latest_of_its_game(entries, i))
            return i;
    return entries->count - 1;
}

static void set_plays(struct inquiry *inquiry, struct strings entries)
{
    const char *cookie = text_join(inquiry->arena, &entries, "/");

    while (entries.count && strlen(cookie) > PLAYS_COOKIE_BYTES) {
        for (int i = least_missed(&entries) + 1; i < entries.count; i++)
            entries.items[i - 1] = entries.items[i];
        entries.count--;
        cookie = text_join(inquiry->arena, &entries, "/");
    }
    cookie_set(inquiry, PLAYS_COOKIE, cookie);
}

void visitor_remember(struct inquiry *inquiry, const struct report *report)
{
    struct strings entries = remembered_plays(inquiry);
    const char *latest = text_format(inquiry->arena, "%s:%s", report->slug, report->play);
    struct strings kept = {0};

    if (strings_find(&entries, latest) == 0)
        return;
    PUSH(inquiry->arena, &kept, latest);
    EACH (entry, &entries)
        strings_add_once(inquiry->arena, &kept, *entry);
    set_plays(inquiry, kept);
}

void visitor_forget(struct inquiry *inquiry, const struct strings *plays)
{
    struct strings entries = remembered_plays(inquiry);
    struct strings kept = {0};

    EACH (entry, &entries)
        if (strings_find(plays, play_in(*entry)) < 0)
            PUSH(inquiry->arena, &kept, *entry);
    set_plays(inquiry, kept);
}

struct lookup {
    struct inquiry *inquiry;
    struct kept_play *kept;
};

static void look_up(void *context)
{
    struct lookup *lookup = context;

    play_latest(lookup->inquiry->site, lookup->inquiry->arena, lookup->kept->play,
                &lookup->kept->report);
}

/* False if there is no such play. One that will not open must not keep its player from the shelf,
 * or from starting anew. */
static bool find_play(struct inquiry *inquiry, struct kept_play *kept)
{
    struct fault fault;

    if (fault_catch(look_up, &(struct lookup){inquiry, kept}, &fault))
        return true;
    if (fault.kind == FAULT_UNAVAILABLE)
        fault_pass_on(&fault);
    kept->trouble = fault.kind == FAULT_GONE ? text_copy(inquiry->arena, fault.message)
                                             : "this play cannot be opened just now";
    return fault.kind != FAULT_NOT_FOUND;
}

/* If this browser replaced a play's link and the answer was lost, its cookie still has the old id.
 * The new one can be derived again. */
static bool find_replaced_play(struct inquiry *inquiry, struct kept_play *kept)
{
    if (!known_visitor(inquiry))
        return false;
    *kept = (struct kept_play){
        .slug = kept->slug,
        .play = share_next_id(inquiry->site, inquiry->arena, kept->play, visitor_token(inquiry))};
    return kept->play && find_play(inquiry, kept);
}

static bool find_entry(struct inquiry *inquiry, const char *entry, struct kept_play *kept)
{
    *kept = (struct kept_play){.slug = text_slice(inquiry->arena, entry, strcspn(entry, ":")),
                               .play = play_in(entry)};
    return (find_play(inquiry, kept) || find_replaced_play(inquiry, kept)) &&
           (kept->trouble || text_equal(kept->report.slug, kept->slug));
}

struct kept_play visitor_look_up(struct inquiry *inquiry, const char *play)
{
    struct kept_play kept = {.play = play};

    if (!find_play(inquiry, &kept))
        fault_raise(FAULT_NOT_FOUND, "there is no such play");
    return kept;
}

bool visitor_play(struct inquiry *inquiry, const char *slug, struct report *report)
{
    struct strings entries = remembered_plays(inquiry);
    const char *game = text_format(inquiry->arena, "%s:", slug);
    struct kept_play kept;

    EACH (entry, &entries) {
        if (text_starts(*entry, game) && find_entry(inquiry, *entry, &kept) && !kept.trouble) {
            *report = kept.report;
            return true;
        }
    }
    return false;
}

struct kept_plays visitor_plays(struct inquiry *inquiry)
{
    struct strings entries = remembered_plays(inquiry);
    struct kept_plays plays = {0};
    struct strings ids = {0};
    struct kept_play kept;

    EACH (entry, &entries)
        if (find_entry(inquiry, *entry, &kept) && strings_find(&ids, kept.play) < 0) {
            PUSH(inquiry->arena, &ids, kept.play);
            PUSH(inquiry->arena, &plays, kept);
        }
    return plays;
}
