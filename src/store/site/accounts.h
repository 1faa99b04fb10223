/* Authors, their credentials, the host's settings and the counts behind rate limits.
 * schema/studio.sql describes the tables. Each function that writes makes its own transaction. */
#ifndef STORE_SITE_ACCOUNTS_H
#define STORE_SITE_ACCOUNTS_H

#include "store/site/store.h"

struct author {
    int64_t id;
    const char *name, *password;
};

struct authors {
    VEC_OF(struct author);
};

/* Null if it was never set. */
const char *store_setting(struct store *store, struct arena *arena, const char *key);
void store_set(struct store *store, const char *key, const char *value);

bool store_author(struct store *store, struct arena *arena, const char *key, struct author *author);
struct authors store_authors(struct store *store, struct arena *arena);

enum sign_up_result { SIGNED_UP, NAME_TAKEN, NOT_INVITED };

/* Sets the author's id. Uses up the invitation with that hash, unless it is null. */
enum sign_up_result store_add_author(struct store *store, const char *key, struct author *author,
                                     const char *invitation);

/* Also removes all of the author's credentials. */
void store_set_password(struct store *store, int64_t author, const char *password);

/* A secret that we have handed out, such as a session or a token. Its table is called `pass`. */
struct credential {
    const char *hash, *purpose;
    int64_t author, expires;
};

/* With `sole`, it replaces the author's other credentials for that purpose. */
void store_add_credential(struct store *store, struct credential credential, bool sole);
void store_remove_credential(struct store *store, const char *hash);

/* The hash of an author's credential, for a purpose of which they have only one; or null. */
const char *store_credential_of(struct store *store, struct arena *arena, int64_t author,
                                const char *purpose);

/* Finds whose credential this is. False if there is none, or it has expired. */
bool store_credential_owner(struct store *store, struct arena *arena, const char *hash,
                            const char *purpose, struct author *author);

/* Adds `more` to the count under a key, and returns the total. The count expires `seconds` after
 * it was first made. */
int64_t store_count_use(struct store *store, const char *key, int more, int seconds);

/* Several such counts, to be read or raised in one round trip. One with a null key is passed over.
 */
enum { USE_COUNTS_AT_ONCE = 3 };
struct use_count {
    const char *key;
    int seconds; /* until it expires */
    int64_t total;
};

/* Sets `total` and `seconds` in each count that exists. It writes nothing. */
void store_read_counts(struct store *store, struct arena *arena,
                       struct use_count counts[USE_COUNTS_AT_ONCE]);
void store_add_to_counts(struct store *store, const struct use_count counts[USE_COUNTS_AT_ONCE],
                         int64_t more);

#endif
