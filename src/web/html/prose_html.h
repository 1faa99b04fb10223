/* A story's words as HTML, the same on the play page and in the API. */
#ifndef WEB_HTML_PROSE_HTML_H
#define WEB_HTML_PROSE_HTML_H

#include "site/play/play.h"
#include "web/html/html.h"

struct prose_options {
    const char *page;        /* the play's address, for links; null where nothing can be played */
    const char *title;       /* a heading that reads so is set as the title */
    const char *base, *hash; /* the site's prefix and the game file, for pictures and audio */
    bool unlinked;           /* things are plain words */
};

/* For a reply in that play, with its links. */
struct prose_options prose_options_for(struct arena *arena, const char *base,
                                       const struct turn_result *result);

void prose_html(struct html *out, const struct spans *spans, const struct prose_options *how);

/* A link to a thing's menu. Following it changes nothing. */
void prose_html_thing(struct html *out, const char *page, const char *id, const char *label);

/* A button that sends a command through the play page's form, from anywhere on that page. */
void prose_html_button(struct html *out, const char *command, const char *label);

/* A link that downloads the whole play. */
void prose_html_transcript(struct html *out, const char *page, const char *label);

#endif
