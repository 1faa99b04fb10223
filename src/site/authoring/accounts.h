/* Authors' accounts: signing up, passwords, sessions, API tokens and invitations. A person's
 * mistake raises FAULT_INPUT, with a message that is meant for them. */
#ifndef SITE_AUTHORING_ACCOUNTS_H
#define SITE_AUTHORING_ACCOUNTS_H

#include "site/play/site.h"
#include "store/site/accounts.h"

enum { ACCOUNT_MOST_NAME = 60, ACCOUNT_LEAST_PASSWORD = 10, ACCOUNT_MOST_PASSWORD = 1000 };

/* Whether anyone may sign up. If not, an invitation is needed, as it is on a new site. */
bool account_sign_up_is_open(struct site *site, struct arena *arena);
void account_open_sign_up(struct site *site, bool open);

/* The key under which a name is stored. It ignores case, accents and extra spaces. */
const char *account_key(struct arena *arena, const char *name);

/* Unless sign-up is open, an invitation is needed, and is used up. */
struct author account_create(struct site *site, struct arena *arena, const char *name,
                             const char *password, const char *invitation);

/* Checks a name and password. It takes as long for an unknown name as for a wrong password, so that
 * timing does not reveal which names exist. */
bool account_check(struct site *site, struct arena *arena, const char *name, const char *password,
                   struct author *author);

/* Also ends all of the author's sessions, and revokes their API token. Returns their id. */
int64_t account_set_password(struct site *site, struct arena *arena, const char *name,
                             const char *password);

struct authors account_list(struct site *site, struct arena *arena);

/* A credential is a random secret that identifies an author, or for an invitation lets someone
 * become one. Only its hash is stored, and it expires. An author has at most one API token. */
enum credential_kind {
    CREDENTIAL_SESSION,
    CREDENTIAL_TOKEN,
    CREDENTIAL_INVITATION,
    CREDENTIAL_RESET
};

const char *credential_issue(struct site *site, struct arena *arena, enum credential_kind kind,
                             int64_t author);
bool credential_owner(struct site *site, struct arena *arena, enum credential_kind kind,
                      const char *secret, struct author *author);
void credential_revoke(struct site *site, struct arena *arena, const char *secret);

/* 144 random bits, in hexadecimal. */
const char *account_new_secret(struct arena *arena);

/* For the host: gives an author a random password, and returns it. Until it is changed, or for two
 * weeks, it is also a credential of the kind CREDENTIAL_RESET. */
const char *account_reset_password(struct site *site, struct arena *arena, const char *name);

/* A text that changes whenever the author's token does, and reveals nothing of it. */
const char *account_token_version(struct site *site, struct arena *arena, int64_t author);

/* Makes `token` the author's API token, if their present one still has that version. Returns
 * whether `token` is now theirs, which it is already if the call is a repeat. */
bool account_replace_token(struct site *site, struct arena *arena, int64_t author,
                           const char *version, const char *token);

#endif
