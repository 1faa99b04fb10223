/* A game's cover: its author's picture, or else a plain binding in its colour. */
#ifndef WEB_PAGES_COVER_H
#define WEB_PAGES_COVER_H

#include "web/http/request_context.h"

/* As an ornament beside the title, which screen readers pass over. It opens no game file. */
void cover_small(struct html *out, const struct request_context *req, const struct listing *game);

/* At its own shape, with its alt text. */
void cover_large(struct html *out, const struct request_context *req, const struct listing *game);

#endif
