/* A game's first tab: its draft, who is given what, and its releases. */
#ifndef WEB_STUDIO_PAGE_RELEASES_H
#define WEB_STUDIO_PAGE_RELEASES_H

#include "web/studio/author_session.h"

/* Whether a draft, as it stands, is unfit to release. */
bool release_page_is_faulty(const struct build *build);

/* `problem` is what went wrong with one of its forms, or null. */
void release_page_show(struct sitting *sitting, const char *problem, enum http_status status);

/* Asks whether to delete the game. */
void release_page_confirm(struct sitting *sitting, const char *problem, enum http_status status);

#endif
