/* Authors' accounts. Whatever a person got wrong raises FAULT_INPUT, in words for them. */
#ifndef SITE_AUTHORING_ACCOUNTS_H
#define SITE_AUTHORING_ACCOUNTS_H

#include "site/play/site.h"
#include "store/site/accounts.h"

enum { ACCOUNT_MOST_NAME = 60, ACCOUNT_LEAST_PASSWORD = 10, ACCOUNT_MOST_PASSWORD = 1000 };

/* Or else sign-up is by invitation, as it is on a new site. */
bool account_sign_up_is_open(struct site *site, struct arena *arena);
void account_open_sign_up(struct site *site, struct arena *arena, bool open);

/* The same for all ways of typing one name. */
const char *account_key(struct arena *arena, const char *name);

/* The invitation is used up, if one is needed. */
struct author account_create(struct site *site, struct arena *arena, const char *name,
                             const char *password, const char *invitation);

/* Takes as long whether the name or the password is wrong. */
bool account_check(struct site *site, struct arena *arena, const char *name, const char *password,
                   struct author *author);

/* Ends all of the author's sessions, and withdraws their token. */
void account_set_password(struct site *site, struct arena *arena, const char *name,
                          const char *password);

struct authors account_list(struct site *site, struct arena *arena);

/* Secrets that stand for an author, or for leave to become one. An author has one token at most. */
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

/* 144 random bits, in letters that are safe anywhere. */
const char *account_new_secret(struct arena *arena);

/* For the host: gives an author a random password and returns it. Until it is changed, or for two
 * weeks, it is also a pass of the kind CREDENTIAL_RESET. */
const char *account_reset_password(struct site *site, struct arena *arena, const char *name);

/* A text that changes whenever the author's token does, and reveals nothing of it. */
const char *account_token_version(struct site *site, struct arena *arena, int64_t author);

/* Makes `token` the author's only one, if their token still has that version. Returns whether
 * `token` is now theirs, as it may have been already. */
bool account_replace_token(struct site *site, struct arena *arena, int64_t author,
                           const char *version, const char *token);

#endif
