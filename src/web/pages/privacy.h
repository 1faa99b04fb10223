/* Telling players that authors can read their plays, and letting them say no: for one play, or, by
 * a cookie, for every play that a browser starts. */
#ifndef WEB_PAGES_PRIVACY_H
#define WEB_PAGES_PRIVACY_H

#include "web/http/request_context.h"

/* A paragraph for a game's page, with a link to the browser's standing choice. */
void privacy_notice(struct html *out, struct request_context *req);

/* Whether this browser has chosen to keep its new plays from authors. */
bool privacy_browser_withholds(const struct request_context *req);

/* How things stand, and a form to change that. `token` is the visitor's. After the change, one
 * play's form leads to its share page or, with `from_mine`, to the list of plays. */
void privacy_play_switch(struct html *out, struct request_context *req, const char *play,
                         bool from_mine);
void privacy_browser_switch(struct html *out, struct request_context *req);

#endif
