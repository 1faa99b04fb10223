#include "site/authoring/accounts.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "site/authoring/draft_files.h"
#include "site/play/site_internal.h"

/* OWASP's least for Argon2id. More would let each guess hold up a worker's players for longer. */
enum { HASH_PASSES = 2, HASH_MEMORY = 19 << 20 };
enum { DAY = 24 * 60 * 60, SECRET_BYTES = 18 };

static const struct {
    const char *purpose;
    int days;
} passes[] = {
    [CREDENTIAL_SESSION] = {"session", 30},
    [CREDENTIAL_TOKEN] = {"token", 366},
    [CREDENTIAL_INVITATION] = {"invitation", 14},
    [CREDENTIAL_RESET] = {"reset", 14},
};

/* One call: what it was given, and what it gives back. */
struct business {
    struct store *store;
    struct arena *arena;
    const char *name, *password, *secret, *version;
    enum credential_kind kind;

    bool answer;
    struct author author;
    struct authors authors;
};

static struct business run(struct site *site, struct arena *arena, void (*work)(void *context),
                           struct business it)
{
    it.store = site->store;
    it.arena = arena;
    site_guard(site, work, &it);
    return it;
}

const char *account_new_secret(struct arena *arena)
{
    unsigned char bytes[SECRET_BYTES];

    randombytes_buf(bytes, sizeof bytes);
    return text_hex(arena, bytes, sizeof bytes);
}

/* A secret is random, so a quick hash is enough to make a copy of the database useless. */
static const char *hash_of_secret(struct arena *arena, const char *secret)
{
    return content_hash(arena, secret, strlen(secret));
}

/* Keyboards differ in how they spell an accented letter. */
static const char *composed(struct arena *arena, const char *text)
{
    char *made = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
    char kept[4 * ACCOUNT_MOST_PASSWORD];

    snprintf(kept, sizeof kept, "%s", made ? made : "");
    free(made);
    if (!made)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    return text_copy(arena, kept);
}

static const char *hash_of_password(struct arena *arena, const char *password)
{
    char *hash = NEW_ARRAY(arena, char, crypto_pwhash_STRBYTES);

    password = composed(arena, password);
    if (crypto_pwhash_str_alg(hash, password, strlen(password), HASH_PASSES, HASH_MEMORY,
                              crypto_pwhash_ALG_ARGON2ID13) != 0)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    return hash;
}

static void check_password(const char *password)
{
    int characters = 0;

    for (const char *at = password; *at; utf8_next(&at))
        characters++;
    if (characters < ACCOUNT_LEAST_PASSWORD || strlen(password) > ACCOUNT_MOST_PASSWORD)
        fault_raise(FAULT_INPUT, "a password needs at least %d characters, and at most %d bytes",
                    ACCOUNT_LEAST_PASSWORD, ACCOUNT_MOST_PASSWORD);
}

static const char *tidy_name(struct arena *arena, const char *name)
{
    struct strings words = text_split(arena, name, " \t\r\n");

    return text_join(arena, &words, " ");
}

const char *account_key(struct arena *arena, const char *name)
{
    return utf8_fold(arena, tidy_name(arena, name));
}

static void check_name(const char *name)
{
    bool plain = *name && strlen(name) <= ACCOUNT_MOST_NAME;

    for (const char *at = name; *at && plain;) {
        int32_t character = utf8_next(&at);
        plain = utf8_is_wordlike(character) || (character < 128 && strchr(" .'-_@+", character));
    }
    if (!plain)
        fault_raise(FAULT_INPUT,
                    "a name is up to %d bytes of letters, digits, spaces and . ' - _ @ +",
                    ACCOUNT_MOST_NAME);
}

static void read_openness(void *context)
{
    struct business *it = context;

    it->answer = text_equal(store_setting(it->store, it->arena, "sign-up"), "open");
}

bool account_sign_up_is_open(struct site *site, struct arena *arena)
{
    return run(site, arena, read_openness, (struct business){0}).answer;
}

static void write_openness(void *context)
{
    const struct business *it = context;

    store_set(it->store, "sign-up", it->answer ? "open" : "invited");
}

void account_open_sign_up(struct site *site, struct arena *arena, bool open)
{
    run(site, arena, write_openness, (struct business){.answer = open});
}

static void sign_up(void *context)
{
    struct business *it = context;
    struct arena *arena = it->arena;

    it->author.name = tidy_name(arena, it->name);
    check_name(it->author.name);
    check_password(it->password);
    read_openness(it);
    it->author.password = hash_of_password(arena, it->password);

    const char *invitation =
        it->answer ? NULL : hash_of_secret(arena, text_trim(arena, it->secret));
    enum sign_up_result admission =
        store_add_author(it->store, account_key(arena, it->name), &it->author, invitation);
    if (admission == NAME_TAKEN)
        fault_raise(FAULT_INPUT, "that name is taken");
    if (admission == NOT_INVITED)
        fault_raise(FAULT_INPUT, "that invitation is not one of ours, or has been used, or has "
                                 "expired. Ask the host for another");
}

struct author account_create(struct site *site, struct arena *arena, const char *name,
                             const char *password, const char *invitation)
{
    return run(site, arena, sign_up,
               (struct business){.name = name, .password = password, .secret = invitation})
        .author;
}

static void check(void *context)
{
    struct business *it = context;
    const char *password = composed(it->arena, it->password);

    if (store_author(it->store, it->arena, account_key(it->arena, it->name), &it->author))
        it->answer = crypto_pwhash_str_verify(it->author.password, password, strlen(password)) == 0;
    else
        hash_of_password(it->arena, password);
}

bool account_check(struct site *site, struct arena *arena, const char *name, const char *password,
                   struct author *author)
{
    struct business it =
        run(site, arena, check, (struct business){.name = name, .password = password});

    *author = it.author;
    return it.answer;
}

static void set_password(void *context)
{
    struct business *it = context;

    check_password(it->password);
    if (!store_author(it->store, it->arena, account_key(it->arena, it->name), &it->author))
        fault_raise(FAULT_INPUT, "there is no author of that name");
    store_set_password(it->store, it->author.id, hash_of_password(it->arena, it->password));
}

void account_set_password(struct site *site, struct arena *arena, const char *name,
                          const char *password)
{
    run(site, arena, set_password, (struct business){.name = name, .password = password});
}

static void list_authors(void *context)
{
    struct business *it = context;

    it->authors = store_authors(it->store, it->arena);
}

struct authors account_list(struct site *site, struct arena *arena)
{
    return run(site, arena, list_authors, (struct business){0}).authors;
}

static void issue(void *context)
{
    const struct business *it = context;
    struct credential pass = {hash_of_secret(it->arena, it->secret), passes[it->kind].purpose,
                              it->author.id, time(NULL) + (int64_t)passes[it->kind].days * DAY};

    store_add_credential(it->store, pass, it->kind == CREDENTIAL_TOKEN);
}

const char *credential_issue(struct site *site, struct arena *arena, enum credential_kind kind,
                             int64_t author)
{
    return run(site, arena, issue,
               (struct business){
                   .secret = account_new_secret(arena), .kind = kind, .author.id = author})
        .secret;
}

static void reset_password(void *context)
{
    set_password(context);
    issue(context);
}

const char *account_reset_password(struct site *site, struct arena *arena, const char *name)
{
    const char *password = account_new_secret(arena);

    run(site, arena, reset_password,
        (struct business){
            .name = name, .password = password, .secret = password, .kind = CREDENTIAL_RESET});
    return password;
}

static void read_token_version(void *context)
{
    struct business *it = context;
    const char *hash =
        store_credential_of(it->store, it->arena, it->author.id, passes[CREDENTIAL_TOKEN].purpose);

    it->version = hash ? hash_of_secret(it->arena, hash) : "none";
}

const char *account_token_version(struct site *site, struct arena *arena, int64_t author)
{
    return run(site, arena, read_token_version, (struct business){.author.id = author}).version;
}

static void replace_token(void *context)
{
    struct business *it = context;
    const char *replaced = it->version;

    read_token_version(it);
    if (text_equal(it->version, hash_of_secret(it->arena, hash_of_secret(it->arena, it->secret))))
        it->answer = true;
    else if ((it->answer = text_equal(it->version, replaced)))
        issue(it);
}

bool account_replace_token(struct site *site, struct arena *arena, int64_t author,
                           const char *version, const char *token)
{
    return run(site, arena, replace_token,
               (struct business){.secret = token,
                                 .version = version,
                                 .kind = CREDENTIAL_TOKEN,
                                 .author.id = author})
        .answer;
}

static void find_bearer(void *context)
{
    struct business *it = context;

    it->answer = store_credential_owner(it->store, it->arena, hash_of_secret(it->arena, it->secret),
                                        passes[it->kind].purpose, &it->author);
}

bool credential_owner(struct site *site, struct arena *arena, enum credential_kind kind,
                      const char *secret, struct author *author)
{
    struct business it =
        run(site, arena, find_bearer, (struct business){.secret = secret, .kind = kind});

    *author = it.author;
    return it.answer;
}

static void withdraw(void *context)
{
    const struct business *it = context;

    store_remove_credential(it->store, hash_of_secret(it->arena, it->secret));
}

void credential_revoke(struct site *site, struct arena *arena, const char *secret)
{
    run(site, arena, withdraw, (struct business){.secret = secret});
}
