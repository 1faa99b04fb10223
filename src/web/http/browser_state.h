/* What the site knows of a browser, all of it from two cookies. The visitor cookie is a random
 * id, to which the CSRF token is bound. The plays cookie lists the browser's plays, latest
 * first. Nothing about a browser is stored on the server. */
#ifndef WEB_HTTP_BROWSER_STATE_H
#define WEB_HTTP_BROWSER_STATE_H

#include "web/http/request_context.h"

/* More plays than fit in the cookie, so only a forged cookie or form can exceed this. */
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

/* Finds the browser's latest play of a game. False if it has none that still exists and opens. */
bool browser_latest_play(struct request_context *req, const char *slug, struct turn_result *result);

struct browser_play {
    const char *slug, *play; /* the slug is from the cookie, or null */
    const char *problem;     /* null; or why it cannot be opened, and so has no result */
    struct turn_result result;
};

struct browser_plays {
    VEC_OF(struct browser_play);
};

/* All of the browser's plays that are still there, latest first. */
struct browser_plays browser_plays(struct request_context *req);

/* Looks up any play, whether or not it is in the cookie. Raises FAULT_NOT_FOUND. */
struct browser_play browser_find_play(struct request_context *req, const char *play);

#endif
