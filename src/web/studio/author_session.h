/* The author behind a studio request: their session, and the game that they are working on. */
#ifndef WEB_STUDIO_AUTHOR_SESSION_H
#define WEB_STUDIO_AUTHOR_SESSION_H

#include "web/http/request_context.h"

/* Sets req->author, if the request has a valid session cookie or API token. */
void author_identify(struct request_context *req);

/* These start a session for req->author, and end the request's session. Each sets the cookie. */
void author_sign_in(struct request_context *req);
void author_sign_out(struct request_context *req);

/* A secret that only this session can derive, and that is always the same for the same label. */
const char *author_derive_secret(struct request_context *req, const char *label);

/* Sets req->draft and its URLs, whether or not there is such a game. A null slug clears them. */
void author_select_game(struct request_context *req, const char *slug);

/* Counts one build or replay against the author's rate limit. It first makes the request a job,
 * which it could no longer become once the count was stored. */
void author_count_build(struct request_context *req);

#endif
