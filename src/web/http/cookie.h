/* Reads and sets cookies. Ours apply only under the site's URL prefix, are hidden from scripts,
 * and hold only characters that need no quoting. */
#ifndef WEB_HTTP_COOKIE_H
#define WEB_HTTP_COOKIE_H

#include "web/http/request_context.h"

#define VISITOR_COOKIE "lamplight_visitor"
#define PLAYS_COOKIE "lamplight_plays"
#define SESSION_COOKIE "lamplight_author"

/* The value as the browser sent it, which is not to be trusted; or "" if it sent none. */
const char *cookie_read(const struct request_context *req, const char *name);

/* The cookie lasts as long as browsers allow. An empty value removes it. */
void cookie_set(struct request_context *req, const char *name, const char *value);

#endif
