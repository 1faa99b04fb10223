/* What the pages styled by www/timeline.css share: the timeline, sharing, and the list of plays.
 * Also the links for paging through a timeline. */
#ifndef WEB_PAGES_TIMELINE_SHARE_LAYOUT_H
#define WEB_PAGES_TIMELINE_SHARE_LAYOUT_H

#include "site/play/timeline.h"
#include "web/pages/layout.h"

struct timeline_layout {
    const char *heading;
    const char *game, *accent; /* the title and the colour of the play's game; each may be null */
    const char *script;        /* likewise */
};

/* Starts a page, as far as its heading. It ends with layout_send(). */
struct html play_pages_open(struct request_context *req, struct timeline_layout page);

/* A cursor is sent as two fields: `upto`, which a person may type, and `mark`, which holds the
 * rest. These read a cursor from the request, write its mark, and add it to a page's URL. */
struct timeline_cursor paging_cursor(const struct request_context *req);
const char *paging_mark(struct arena *arena, struct timeline_cursor cursor);
const char *paging_url(struct arena *arena, const char *page, struct timeline_cursor cursor);

/* Links to the earlier and first pages, and to the later and last. Each writes nothing if there
 * are no such pages. */
void paging_earlier(struct html *out, const char *page, const struct timeline *timeline);
void paging_later(struct html *out, const char *page, const struct timeline *timeline);

#endif
