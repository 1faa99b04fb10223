/* What the two editors' scripts need in order to outlast a session: to tell whose page they are in,
 * to get a new form token, and to keep unsaved work where only its author can read it.
 *
 * A workspace is one account's game at one prefix of one site, or one story on this machine. Its id
 * and its storage key are signatures under the site's secret, so nothing is stored for them. */
#ifndef WEB_STUDIO_EDITOR_SESSION_H
#define WEB_STUDIO_EDITOR_SESSION_H

#include "web/html/html.h"
#include "web/studio/author_session.h"

/* Opens an editor's <main>, with the attributes that its script reads. */
void editor_session_open_main(struct html *out, struct sitting *sitting, const char *editor);

/* Refuses a request whose query names a `workspace` other than that of the sitting's desk. */
void editor_session_check_workspace(struct sitting *sitting);

#endif
