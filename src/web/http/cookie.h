/* Cookies. Ours are for this site's prefix alone, are hidden from scripts, and hold only characters
 * that need no quoting. */
#ifndef WEB_HTTP_COOKIE_H
#define WEB_HTTP_COOKIE_H

#include "web/http/request_context.h"

/* As the browser sent it, so not to be trusted; "" if it did not. */
const char *cookie_read(const struct request_context *req, const char *name);

/* For as long as browsers allow. An empty value removes the cookie. */
void cookie_set(struct request_context *req, const char *name, const char *value);

#endif
