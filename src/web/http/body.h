/* Reads a request's body. The limit on its size is enforced here, because not every web server
 * enforces one for us. */
#ifndef WEB_HTTP_BODY_H
#define WEB_HTTP_BODY_H

#include "web/http/request_context.h"

/* Returns the body, which may hold any bytes, followed by a NUL. One of more than `most` bytes
 * is refused without being read. */
char *body_read_bytes(struct request_context *req, int most, size_t *size);

/* Sets req->body. Refuses a body that is not valid UTF-8, or that holds a NUL. */
void body_read(struct request_context *req, int most);

/* The same for a URL-encoded form, whose fields then replace req->fields. */
void body_read_form(struct request_context *req, int most);

#endif
