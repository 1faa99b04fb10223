/* Under `lamplight serve STORY`: keeps the site up to date with the author's own files. */
#ifndef WEB_STUDIO_LIVE_RELOAD_H
#define WEB_STUDIO_LIVE_RELOAD_H

#include "web/http/request_context.h"

/* Builds and publishes each story that has changed. One with errors keeps its last good build.
 * With `show_errors`, also sets req->banner to the stories' errors, and a script to refresh them.
 */
void live_reload_rebuild(struct request_context *req, bool show_errors);

#endif
