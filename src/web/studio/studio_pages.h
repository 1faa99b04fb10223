/* The studio: every path under /studio and /api/studio. */
#ifndef WEB_STUDIO_STUDIO_PAGES_H
#define WEB_STUDIO_STUDIO_PAGES_H

#include "web/studio/author_session.h"

/* What struct web wants for its `studio`. */
void studio_answer(struct request_context *req);

/* Each file of pages ends with the table of its routes, and that with a null method. */
extern const struct studio_route dialogue_routes[], door_routes[], editor_session_routes[],
    history_api_routes[], history_page_routes[], live_reload_routes[], new_game_routes[],
    release_routes[], report_routes[], reported_turn_routes[], source_routes[], upload_routes[],
    world_map_routes[], writing_routes[];

#endif
