/* A player's display settings, such as the theme and the font. Each choice has a word. The
 * chosen words are kept in a cookie, and become the classes of the page's root element, on which
 * www/style.css acts. */
#ifndef WEB_PAGES_DISPLAY_SETTINGS_H
#define WEB_PAGES_DISPLAY_SETTINGS_H

#include "web/http/request_context.h"

struct display_choice {
    const char *word, *label; /* the default has an empty word */
};

struct display_setting {
    const char *name, *label;
    struct display_choice choices[5]; /* up to a null word */
};

/* Ends with a null name. */
extern const struct display_setting display_settings[];

/* The chosen words, with spaces between. Words that are not in display_settings are left out. */
const char *display_classes(const struct request_context *req);
bool display_has(const struct request_context *req, const char *word);

/* Sets the cookie from a form that has a field named after each setting. */
void display_save(struct request_context *req);

#endif
