/* What every page has around it, and the parts that several share. */
#ifndef WEB_PAGES_LAYOUT_H
#define WEB_PAGES_LAYOUT_H

#include "web/html/html.h"
#include "web/http/request_context.h"

/* Opens a page and leaves its <head> open, for whatever else belongs there. */
struct html layout_head(const struct request_context *req, const char *title);

/* The same, with these classes on its root in place of the reader's own. */
struct html layout_head_as(const struct request_context *req, const char *title, const char *look);

/* Adds a file of www/ to the open head. */
void layout_style(struct html *out, const struct request_context *req, const char *name);
void layout_script(struct html *out, const struct request_context *req, const char *name);

/* Adds to the open head that search engines are to pass the page by. */
void layout_unlisted(struct html *out);

/* Closes the head and opens the body, under a bar that leads to the shelf. */
void layout_body(struct html *out, const struct request_context *req);

/* Closes the page and makes it the reply. */
void layout_send(struct html *out, struct request_context *req, enum http_status status);

/* The lamp, as a link to the shelf. */
void layout_lamp(struct html *out, const struct request_context *req);

/* Opens a form that posts with its `csrf` field. `id` may be null. */
void layout_form(struct html *out, const char *id, const char *action, const char *token);

/* A fault's message, with a capital and a full stop. */
const char *layout_sentence(struct arena *arena, const char *message);

/* A game's headline and author, as they stand under its title. */
void layout_byline(struct html *out, const struct listing *game);
void layout_blurb(struct html *out, const struct listing *game);

/* Where a play stands, as "Cellar, after 3 moves"; and a link back into it that says so. */
const char *layout_progress(struct arena *arena, const struct view *view);
void layout_continue(struct html *out, const struct request_context *req,
                     const struct turn_result *result);

#endif
