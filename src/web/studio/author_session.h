/* A sitting is an inquiry in the studio: who is asking, and about which of their games. */
#ifndef WEB_STUDIO_AUTHOR_SESSION_H
#define WEB_STUDIO_AUTHOR_SESSION_H

#include "site/authoring/draft.h"
#include "store/site/accounts.h"
#include "web/http/request_context.h"

struct sitting {
    struct request_context *req;
    struct arena *arena;
    struct author author; /* with an id of 0, nobody; or whoever is at this machine */
    bool local;           /* under `lamplight serve STORY`, where there are no accounts */
    bool by_token;

    /* On a route for a game's owner. */
    struct draft draft;
    const char *url, *api; /* of the game's pages in the studio, and of its routes for scripts */

    struct source_file upload; /* on a route that takes one; its bytes may be null */
    const char *csrf;          /* for sitting_csrf() alone */
};

enum access {
    FOR_ANYONE,
    FOR_AUTHORS,
    FOR_OWNER, /* of the game whose slug is the pattern's first star */
};

enum intake {
    TAKES_NOTHING,
    TAKES_FORM,   /* inquiry->fields; from an owner, up to LIMIT_EDIT_BYTES */
    TAKES_UPLOAD, /* the same, and a file: in a multipart form, or as the whole body */
};

/* Every method but GET needs the `csrf` field, unless the author came with a token. Faults on a
 * path under /api/ are answered in JSON. */
struct studio_route {
    const char *method, *pattern;
    void (*page)(struct sitting *sitting);
    enum access access;
    enum intake intake;
};

/* Sets `author`, if the request has a session or a token that is good. */
void sitting_identify(struct sitting *sitting);

void sitting_sign_in(struct sitting *sitting, const struct author *author);
void sitting_sign_out(struct sitting *sitting);

/* The `csrf` field for this author's forms, and the check of it. */
const char *sitting_csrf(struct sitting *sitting);
void sitting_check_csrf(struct sitting *sitting);

/* A secret that only this session can derive, and that is always the same for the same label. */
const char *sitting_derive_secret(struct sitting *sitting, const char *label);

/* Sets the desk and its addresses, whether or not there is such a game. */
void sitting_turn_to(struct sitting *sitting, const char *slug);

/* "" if it was not sent. */
const char *sitting_field(const struct sitting *sitting, const char *name);

/* Counts against the author's allowance of builds and replays, each of which can hold a worker up.
 */
void sitting_spend(struct sitting *sitting);

/* Runs work(context), and returns null; or what the person did wrong, as a sentence for a form,
 * having set the status. Other faults pass on. */
const char *sitting_try(struct sitting *sitting, void (*work)(void *context), void *context,
                        enum http_status *status);

#endif
