/* Under `lamplight serve STORY`: keeping the site in step with the author's own files. */
#ifndef WEB_STUDIO_LIVE_RELOAD_H
#define WEB_STUDIO_LIVE_RELOAD_H

#include "web/http/request_context.h"

/* Builds and publishes each story that has changed. One with errors stays as it last was. */
void live_reload_rebuild(struct request_context *req);

/* If the answer is a page, puts the stories' errors at its top, with a script that keeps them true.
 */
void live_reload_annotate(struct request_context *req);

#endif
