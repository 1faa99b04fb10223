/* Tells players that authors can read their plays, and lets them opt out: for one play or, by a
 * cookie, for every play that the browser starts. */
#ifndef WEB_PAGES_PRIVACY_OPT_OUT_H
#define WEB_PAGES_PRIVACY_OPT_OUT_H

#include "web/http/request_context.h"

/* A paragraph for a game's page, with a link to the browser's setting. */
void privacy_notice(struct html *out, struct request_context *req);

/* Whether this browser has chosen to keep its new plays from authors. */
bool privacy_browser_withholds(const struct request_context *req);

/* Each writes the current setting, and a form that changes it. A play's form leads back to its
 * Share page or, with `from_mine`, to the list of plays. */
void privacy_play_switch(struct html *out, struct request_context *req, const char *play,
                         bool from_mine);
void privacy_browser_switch(struct html *out, struct request_context *req);

#endif
