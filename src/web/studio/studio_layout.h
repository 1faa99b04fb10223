/* What the studio's pages have in common. */
#ifndef WEB_STUDIO_STUDIO_LAYOUT_H
#define WEB_STUDIO_STUDIO_LAYOUT_H

#include "web/pages/layout.h"
#include "web/studio/author_session.h"

/* As layout_head(), with the studio's style sheet. The page ends with layout_send(). */
struct html frame_head(struct sitting *sitting, const char *title);

/* For a page of an editor, whose library writes style sheets of its own: adds the script, and lets
 * it. `name` is that of its folder in www/studio/. */
void frame_editor(struct html *out, struct sitting *sitting, const char *name);

/* Closes the head and opens the body, under the studio's bar. On a page of a game, that has tabs:
 * `tab` is the last part of the address of the one that is open, or "" for the first. The body has
 * data-api and data-csrf, for scripts. */
void frame_body(struct html *out, struct sitting *sitting, const char *tab);

/* Opens a form that posts to an address, with its `csrf` field. */
void frame_form(struct html *out, struct sitting *sitting, const char *address);

/* What went wrong with a form, unless it is null. */
void frame_problem(struct html *out, const char *problem);

/* Errors and warnings as a list, unless there are none. With `linked`, each leads to its line. */
void frame_diagnostics(struct html *out, const struct sitting *sitting,
                       const struct diagnostics *diagnostics, bool linked);

#endif
