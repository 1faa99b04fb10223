/* The guards: the checks between finding a route and running its page. web.c calls these three in
 * order. Each refuses a request by raising a fault. */
#ifndef WEB_GUARDS_H
#define WEB_GUARDS_H

#include "web/routes.h"

/* Enforces the route's `access`, before any of the body is read. Returns false if it has answered
 * with a redirect to the sign-in page. On a route for a game's owner, sets req->draft. */
bool guards_check_access(struct request_context *req, const struct route *route);

/* Reads the body as the route's flags say, within a limit on its size. */
void guards_read_body(struct request_context *req, const struct route *route);

/* Checks the CSRF token, and then the limit on new plays. */
void guards_check_post(struct request_context *req, const struct route *route);

#endif
