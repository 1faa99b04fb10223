/* Writing HTML. Markup comes only from string literals and every variable is escaped, so a page
 * that would print a player's or an author's text raw does not compile:
 *
 *     html(out, "<h2 title=\"%s\">%s</h2>", title, command);
 *
 * Escaping is right for text and for quoted attributes. What goes into a URL needs url.h too. */
#ifndef WEB_HTML_HTML_H
#define WEB_HTML_HTML_H

#include "base/text.h"

/* A type of its own, so that buffer_add() cannot be handed one by mistake. */
struct html {
    struct buffer markup;
};

/* Appends to `out`. The template must be a string literal. Only %s, which is escaped, %d and
 * %lld may be used in it. */
#define html(out, ...) html_fill(out, "" __VA_ARGS__)
void html_fill(struct html *out, const char *template, ...) PRINTF_LIKE(2, 3);

/* Adds markup that html() has already written elsewhere. */
void html_append(struct html *out, const struct html *part);

#endif
