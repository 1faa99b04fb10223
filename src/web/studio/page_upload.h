/* Uploads, as other pages of the studio meet them. */
#ifndef WEB_STUDIO_PAGE_UPLOAD_H
#define WEB_STUDIO_PAGE_UPLOAD_H

#include "web/studio/studio_layout.h"

/* On a page of a game, the form that replaces its draft. Otherwise, the one that adds a game. */
void upload_form(struct html *out, struct request_context *req);

#endif
