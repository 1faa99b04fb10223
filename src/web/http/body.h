/* A request's body. We keep our own cap on it, because not every web server keeps one for us. */
#ifndef WEB_HTTP_BODY_H
#define WEB_HTTP_BODY_H

#include "web/http/request_context.h"

/* Any bytes, followed by a NUL. A body of more than `most` is refused unread. */
char *body_read_bytes(struct request_context *req, int most, size_t *size);

/* Sets inquiry->body, which is then valid UTF-8 with no NUL. */
void body_read(struct request_context *req, int most);

/* The same, and then sets inquiry->fields from it. */
void body_read_form(struct request_context *req, int most);

#endif
