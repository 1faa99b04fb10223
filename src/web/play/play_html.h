/* The play page while it is being written, and its parts. Each part has an id, by which www/play.js
 * moves it from a fetched page into the one on show; so each is written even when it is empty. */
#ifndef WEB_PLAY_PLAY_HTML_H
#define WEB_PLAY_PLAY_HTML_H

#include "site/play/game_access.h"
#include "site/play/suggestions.h"
#include "web/html/prose_html.h"
#include "web/http/request_context.h"

struct sheet {
    struct html out;
    struct request_context *req;
    const struct turn_result *result;
    const char *url;   /* of the play */
    const char *token; /* the visitor's */
    struct stored_game game;
    struct suggestions_wanted wants; /* which is also which parts are to have anything in them */
    struct suggestions suggestions;
};

/* The last few exchanges; or, for a script, only those `since` a step; or a page that ends with the
 * turn `upto`, if that is not 0. */
void sheet_story(struct sheet *sheet, int64_t upto);

/* What the story is waiting to hear: a way on from its ending, an answer, or a line of dialogue. */
void sheet_answers(struct sheet *sheet);

/* The menu that the fields `thing` and `menu` ask for. */
void sheet_menu(struct sheet *sheet);

/* Another release to carry on in, if there is one. */
void sheet_offer(struct sheet *sheet);

/* Exits, things, and verbs that need no thing. */
void sheet_panes(struct sheet *sheet);

/* How to play, for those who are new or who ask. Ask only once, since that may set a cookie. */
bool sheet_card_is_wanted(struct request_context *req, const struct view *view);
void sheet_card(struct sheet *sheet);

#endif
