/* How a player likes pages to look. It is kept in a cookie, as the words of their choices, and
 * those words are the classes of the page's root: www/style.css does the rest. */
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

/* The chosen words, with spaces between. Only those of display_settings can be among them. */
const char *display_classes(const struct request_context *req);
bool display_has(const struct request_context *req, const char *word);

/* Keeps the choices of a form whose fields are named as the settings are. */
void display_save(struct request_context *req);

#endif
