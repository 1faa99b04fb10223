/* Authors' accounts. Whatever a person got wrong raises FAULT_INPUT, in words for them. */
#ifndef SITE_AUTHORING_ACCOUNTS_H
#define SITE_AUTHORING_ACCOUNTS_H

#include "site/play/site.h"
#include "store/site/accounts.h"

enum { LOGIN_MOST_NAME = 60, LOGIN_LEAST_PASSWORD = 10, LOGIN_MOST_PASSWORD = 1000 };

/* Or else sign-up is by invitation, as it is on a new site. */
bool login_is_open(struct site *site, struct arena *arena);
void login_set_open(struct site *site, struct arena *arena, bool open);

/* The same for all ways of typing one name. */
const char *login_key(struct arena *arena, const char *name);

/* The invitation is used up, if one is needed. */
struct author login_sign_up(struct site *site, struct arena *arena, const char *name,
                            const char *password, const char *invitation);

/* Takes as long whether the name or the password is wrong. */
bool login_check(struct site *site, struct arena *arena, const char *name, const char *password,
                 struct author *author);

/* Ends all of the author's sessions, and withdraws their token. */
void login_set_password(struct site *site, struct arena *arena, const char *name,
                        const char *password);

struct authors login_authors(struct site *site, struct arena *arena);

/* Secrets that stand for an author, or for leave to become one. An author has one token at most. */
enum pass_kind { PASS_SESSION, PASS_TOKEN, PASS_INVITATION, PASS_RESET };

const char *login_issue(struct site *site, struct arena *arena, enum pass_kind kind,
                        int64_t author);
bool login_bearer(struct site *site, struct arena *arena, enum pass_kind kind, const char *secret,
                  struct author *author);
void login_withdraw(struct site *site, struct arena *arena, const char *secret);

/* 144 random bits, in letters that are safe anywhere. */
const char *login_secret(struct arena *arena);

/* For the host: gives an author a random password and returns it. Until it is changed, or for two
 * weeks, it is also a pass of the kind PASS_RESET. */
const char *login_reset_password(struct site *site, struct arena *arena, const char *name);

/* A text that changes whenever the author's token does, and reveals nothing of it. */
const char *login_token_version(struct site *site, struct arena *arena, int64_t author);

/* Makes `token` the author's only one, if their token still has that version. Returns whether
 * `token` is now theirs, as it may have been already. */
bool login_replace_token(struct site *site, struct arena *arena, int64_t author,
                         const char *version, const char *token);

#endif
