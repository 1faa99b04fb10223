/* Play ids, and the way from one to a world.
 *
 * An id is 192 random bits in URL-safe base 64. Its first 48 bits are the key under which the
 * play's rows are filed, which is short so that rows are, and which opens nothing by itself. The
 * rest is the secret, which is stored once.
 *
 * A pass opens a play for reading alone. It has an id's shape and is stored nowhere: the key, under
 * a mask, and then the site's signature of the whole id and of the play's salt, if it has one. The
 * mask is made from the signature. */
#include "site/play/open_play.h"

#include <inttypes.h>
#include <sodium.h>

#include "site/play/turn_record.h"

enum {
    KEY_BYTES = 6,
    ID_BYTES = 24,
    KEY_LENGTH = KEY_BYTES / 3 * 4,
    ID_LENGTH = ID_BYTES / 3 * 4,
    ALPHABET = sodium_base64_VARIANT_URLSAFE_NO_PADDING,
};

static bool decode(const char *id, unsigned char bytes[ID_BYTES])
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    /* libsodium reads some bytes past ASCII as if they were in its alphabet. */
    return strlen(id) == ID_LENGTH && !id[strspn(id, letters)] &&
           sodium_base642bin(bytes, ID_BYTES, id, ID_LENGTH, NULL, NULL, NULL, ALPHABET) == 0;
}

static const char *encode(struct arena *arena, const unsigned char bytes[ID_BYTES])
{
    return sodium_bin2base64(NEW_ARRAY(arena, char, ID_LENGTH + 1), ID_LENGTH + 1, bytes, ID_BYTES,
                             ALPHABET);
}

static int64_t key_in(const unsigned char *bytes)
{
    int64_t key = 0;

    for (int i = 0; i < KEY_BYTES; i++)
        key = key << 8 | bytes[i];
    return key;
}

/* The purpose is signed too, so that no other use of the site's secret can yield a pass. */
static void sign(const struct visit *visit, const char *message,
                 unsigned char signature[crypto_auth_BYTES])
{
    crypto_auth(signature, (const unsigned char *)message, strlen(message),
                store_secret(visit->site->store));
}

static int64_t mask_of(const struct visit *visit, const char *pass)
{
    unsigned char signature[crypto_auth_BYTES];

    sign(visit, text_format(visit->arena, "mask:%s", pass + KEY_LENGTH), signature);
    return key_in(signature);
}

const char *visit_pass(const struct visit *visit)
{
    const struct stored_play *play = &visit->play;
    const char *salt = store_share_salt(visit->site->store, visit->arena, play->key);
    unsigned char bytes[crypto_auth_BYTES];

    if (!salt)
        return NULL;
    sign(visit, text_format(visit->arena, "pass:%" PRId64 ":%s%s", play->key, play->secret, salt),
         bytes);
    int64_t masked = play->key ^ mask_of(visit, encode(visit->arena, bytes));
    for (int i = KEY_BYTES - 1; i >= 0; i--, masked >>= 8)
        bytes[i] = (unsigned char)masked;
    return encode(visit->arena, bytes);
}

const char *visit_next_id(const struct visit *visit, const char *proof)
{
    unsigned char old[ID_BYTES];
    unsigned char bytes[crypto_auth_BYTES];

    if (!decode(visit->id, old))
        return NULL;
    sign(visit, text_format(visit->arena, "next:%s:%s", visit->id, proof), bytes);
    memcpy(bytes, old, KEY_BYTES);
    return encode(visit->arena, bytes);
}

void visit_take_id(struct visit *visit, const char *id)
{
    store_replace_secret(visit->site->store, visit->arena, &visit->play, id + KEY_LENGTH);
    visit->id = id;
}

static struct turn_edge read_link(const struct play_history *history, int64_t turn)
{
    const struct visit *visit = history->context;

    return store_edge(visit->site->store, history->arena, turn);
}

static const char *read_echo(const struct play_history *history, int64_t turn)
{
    const struct visit *visit = history->context;
    struct stored_turn stored = store_turn(visit->site->store, history->arena, turn);

    return record_read(history->arena, &stored, NULL).echo;
}

static struct saves read_saves(const struct play_history *history)
{
    const struct visit *visit = history->context;

    return store_saves(visit->site->store, history->arena, visit->play.key);
}

struct play_history visit_history(struct visit *visit)
{
    return (struct play_history){
        .arena = visit->arena,
        .context = visit,
        .link = read_link,
        .echo = read_echo,
        .saves = read_saves,
        .first = visit->play.first,
        .last = visit->play.last,
        .game = visit->game,
        .deltas = visit->deltas,
    };
}

static void open_world(struct visit *visit)
{
    visit->game = games_get(visit->site->games, visit->arena, visit->release.hash);
    visit->world = world_open(visit->arena, visit->game, visit->deltas);
}

void visit_new(struct visit *visit, const char *slug, const char *link)
{
    visit->release = site_current_release(visit->site, visit->arena, slug, link);
    visit_new_of_release(visit);
}

void visit_new_of_release(struct visit *visit)
{
    unsigned char bytes[ID_BYTES];

    randombytes_buf(bytes, sizeof bytes);
    visit->id = encode(visit->arena, bytes);
    visit->play = (struct stored_play){
        .key = key_in(bytes), .secret = visit->id + KEY_LENGTH, .release = visit->release.id};
    visit->deltas = (struct delta_source){0};
    open_world(visit);
}

static bool is_secret_of(const char *id, const struct stored_play *play)
{
    return strlen(play->secret) == ID_LENGTH - KEY_LENGTH &&
           sodium_memcmp(play->secret, id + KEY_LENGTH, ID_LENGTH - KEY_LENGTH) == 0;
}

bool visit_seek(struct visit *visit)
{
    struct store *store = visit->site->store;
    const char *pass = visit->pass;
    unsigned char bytes[ID_BYTES];

    store_begin_read(store);
    if (!decode(pass ? pass : visit->id, bytes))
        return false;
    if (!store_play(store, visit->arena, key_in(bytes) ^ (pass ? mask_of(visit, pass) : 0),
                    &visit->play))
        return false;
    if (!pass)
        return is_secret_of(visit->id, &visit->play);

    const char *current = visit_pass(visit);
    return current && sodium_memcmp(pass, current, ID_LENGTH) == 0;
}

void visit_find(struct visit *visit)
{
    if (!visit_seek(visit))
        fault_raise(FAULT_NOT_FOUND, "there is no such play");
}

void visit_check_turn(const struct visit *visit, int64_t turn)
{
    if (!store_has_turn(visit->site->store, visit->play.key, turn))
        fault_raise(FAULT_NOT_FOUND, "there is no such turn in this play");
}

void visit_find_release(struct visit *visit)
{
    visit_find(visit);
    visit->release = store_release(visit->site->store, visit->arena, visit->play.release);
    site_check_status(visit->release.status);

    /* A guest was never given the testers' link, and is treated as one whose link was withdrawn. */
    if (visit->play.guest && visit->release.link)
        visit->release.link = "";
}

void visit_open(struct visit *visit)
{
    visit_find_release(visit);
    visit->deltas = store_deltas(visit->site->store, visit->arena, visit->play.key);
    open_world(visit);
}
