/* Under `lamplight serve STORY`: keeping the site in step with the author's own files. */
#ifndef WEB_STUDIO_LIVE_RELOAD_H
#define WEB_STUDIO_LIVE_RELOAD_H

#include "web/http/request_context.h"

/* Builds and publishes each story that has changed. One with errors stays as it last was. */
void lookout_rebuild(struct inquiry *inquiry);

/* If the answer is a page, puts the stories' errors at its top, with a script that keeps them true.
 */
void lookout_annotate(struct inquiry *inquiry);

#endif
