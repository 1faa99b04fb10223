/* A story's words as HTML, the same on the play page and in the API. */
#ifndef WEB_HTML_PROSE_HTML_H
#define WEB_HTML_PROSE_HTML_H

#include "site/play/play.h"
#include "web/html/html.h"

struct typesetting {
    const char *page;        /* the play's address, for links; null where nothing can be played */
    const char *title;       /* a heading that reads so is set as the title */
    const char *base, *hash; /* the site's prefix and the game file, for pictures and audio */
    bool unlinked;           /* things are plain words */
};

/* For a reply in that play, with its links. */
struct typesetting typeset_for(struct arena *arena, const char *base, const struct report *report);

void typeset_spans(struct html *out, const struct spans *spans, const struct typesetting *how);

/* A link to a thing's menu. Following it changes nothing. */
void typeset_thing(struct html *out, const char *page, const char *id, const char *label);

/* A button that sends a command through the play page's form, from anywhere on that page. */
void typeset_button(struct html *out, const char *command, const char *label);

/* A link that downloads the whole play. */
void typeset_transcript(struct html *out, const char *page, const char *label);

#endif
