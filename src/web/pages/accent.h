/* A game's own colour. Pages may hold no style, so it comes as a stylesheet of one rule. */
#ifndef WEB_PAGES_ACCENT_H
#define WEB_PAGES_ACCENT_H

#include "web/html/html.h"
#include "web/http/request_context.h"

/* Adds to an open head the stylesheet that sets --accent-light, --underline-light, --accent-dark
 * and --underline-dark. The colour is #rrggbb, or null for none. */
void accent_link(struct html *out, const struct request_context *req, const char *colour);

/* That stylesheet. */
void page_accent(struct request_context *req);

#endif
