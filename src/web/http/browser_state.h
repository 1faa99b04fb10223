/* What we know of a browser, which is only what its two cookies say: that a form is one we gave it,
 * and which plays it has in progress. Nothing about a visitor is stored on the server. */
#ifndef WEB_HTTP_BROWSER_STATE_H
#define WEB_HTTP_BROWSER_STATE_H

#include "web/http/request_context.h"

/* More than fit in the cookie, so only one that we did not make can have more. */
enum { BROWSER_MOST_PLAYS = 60 };

/* The value for the `csrf` field of a page's forms. Sets the visitor cookie if there is none. */
const char *browser_csrf(struct request_context *req);

/* Refuses the request with 403 unless its form has that value and was sent from this site. */
void browser_check_csrf(struct request_context *req);

/* Signs a message with the site's secret, giving 64 hexadecimal digits. */
const char *browser_sign(struct request_context *req, const char *message);

/* Makes this the browser's latest play. Earlier ones are kept while the cookie has room. */
void browser_remember(struct request_context *req, const struct turn_result *result);

/* Takes these ids out of the cookie. */
void browser_forget(struct request_context *req, const struct strings *plays);

/* The latest of a game. False if the browser has no play of it, or none that is still there. */
bool browser_latest_play(struct request_context *req, const char *slug, struct turn_result *result);

struct browser_play {
    const char *slug, *play; /* the slug is the cookie's, or null */
    const char *problem;     /* null; or why it will not open, and so has no report */
    struct turn_result result;
};

struct browser_plays {
    VEC_OF(struct browser_play);
};

/* All of the browser's plays that are still there, latest first. */
struct browser_plays browser_plays(struct request_context *req);

/* Any play, whether the browser has it or not. Raises FAULT_NOT_FOUND. */
struct browser_play browser_find_play(struct request_context *req, const char *play);

#endif
