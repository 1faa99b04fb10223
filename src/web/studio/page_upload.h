/* The upload form, which the Releases tab also shows. */
#ifndef WEB_STUDIO_PAGE_UPLOAD_H
#define WEB_STUDIO_PAGE_UPLOAD_H

#include "web/studio/studio_layout.h"

/* On a game's page, writes the form that replaces its draft. Elsewhere, the one that adds a
 * game. */
void upload_form(struct html *out, struct request_context *req);

#endif
