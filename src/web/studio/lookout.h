/* Under `lamplight serve STORY`: keeping the site in step with the author's own files. */
#ifndef WEB_STUDIO_LOOKOUT_H
#define WEB_STUDIO_LOOKOUT_H

#include "web/http/inquiry.h"

/* Builds and publishes each story that has changed. One with errors stays as it last was. */
void lookout_rebuild(struct inquiry *inquiry);

/* If the answer is a page, puts the stories' errors at its top, with a script that keeps them true.
 */
void lookout_annotate(struct inquiry *inquiry);

#endif
