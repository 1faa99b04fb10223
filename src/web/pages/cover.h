/* Writes a game's cover: its author's picture, or else a generated one that looks like a book. */
#ifndef WEB_PAGES_COVER_H
#define WEB_PAGES_COVER_H

#include "web/http/request_context.h"

/* For the shelf. It has no alt text, since the title is beside it, so no game file is opened. */
void cover_small(struct html *out, const struct request_context *req, const struct listing *game);

/* For the game's page, with the picture's own size and alt text. */
void cover_large(struct html *out, const struct request_context *req, const struct listing *game);

#endif
