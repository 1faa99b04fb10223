/* What we know of a browser, which is only what its two cookies say: that a form is one we gave it,
 * and which plays it has in progress. Nothing about a visitor is stored on the server. */
#ifndef WEB_HTTP_BROWSER_STATE_H
#define WEB_HTTP_BROWSER_STATE_H

#include "web/http/request_context.h"

/* More than fit in the cookie, so only one that we did not make can have more. */
enum { VISITOR_MOST_PLAYS = 60 };

/* The `csrf` field for a page's forms. Gives the browser its cookie if need be, so ask only once.
 */
const char *visitor_token(struct request_context *req);

/* Refuses the request unless its form carries that token. */
void visitor_check_token(struct request_context *req);

/* The same two, for a token that is bound to some other secret of the browser's. */
const char *visitor_token_of(struct request_context *req, const char *secret);
void visitor_check_token_is(struct request_context *req, const char *token);

/* Makes this the browser's latest play. Earlier ones are kept while the cookie has room. */
void visitor_remember(struct request_context *req, const struct turn_result *result);

/* Takes these ids out of the cookie. */
void visitor_forget(struct request_context *req, const struct strings *plays);

/* The latest of a game. False if the browser has no play of it, or none that is still there. */
bool visitor_play(struct request_context *req, const char *slug, struct turn_result *result);

struct kept_play {
    const char *slug, *play; /* the slug is the cookie's, or null */
    const char *trouble;     /* null; or why it will not open, and so has no report */
    struct turn_result result;
};

struct kept_plays {
    VEC_OF(struct kept_play);
};

/* All of the browser's plays that are still there, latest first. */
struct kept_plays visitor_plays(struct request_context *req);

/* Any play, whether the browser has it or not. Raises FAULT_NOT_FOUND. */
struct kept_play visitor_look_up(struct request_context *req, const char *play);

#endif
