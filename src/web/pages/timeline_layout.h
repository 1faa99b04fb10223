/* What the pages of www/timeline.css share: the timeline, sharing, and the list of plays. */
#ifndef WEB_PAGES_TIMELINE_LAYOUT_H
#define WEB_PAGES_TIMELINE_LAYOUT_H

#include "site/play/timeline.h"
#include "web/http/request_context.h"

/* A save that could not be named, to be shown again with the reason. */
struct refused_name {
    int64_t turn;
    const char *name, *reason;
};

/* The timeline, at the page that the inquiry's fields ask for. `refused` may be null. */
void page_timeline_show(struct request_context *req, const struct refused_name *refused);

struct timeline_layout {
    const char *heading;
    const char *game, *accent; /* the title and the colour of the play's game; each may be null */
    const char *script;        /* likewise */
};

/* Opens a page, as far as its heading. */
struct html timeline_layout_open(struct request_context *req, struct timeline_layout page);

/* A bookmark travels as two fields: `upto`, which a person may type, and `mark`. */
struct timeline_cursor paging_cursor(const struct request_context *req);
const char *paging_mark(struct arena *arena, struct timeline_cursor cursor);
const char *paging_url(struct arena *arena, const char *page, struct timeline_cursor cursor);

/* Links to the first and earlier pages, and to the later and last; each is nothing at its end. */
void paging_earlier(struct html *out, const char *page, const struct timeline *timeline);
void paging_later(struct html *out, const char *page, const struct timeline *timeline);

#endif
