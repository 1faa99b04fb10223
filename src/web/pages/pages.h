/* The pages, by their files. routes.c says which address each has, and what it may rely on. Each
 * either replies or raises a fault. */
#ifndef WEB_PAGES_PAGES_H
#define WEB_PAGES_PAGES_H

#include "web/http/request_context.h"

/* api.c */
void api_start(struct request_context *req);
void api_play(struct request_context *req);
void api_latest(struct request_context *req);

/* Each in the file of its name. */
void page_health(struct request_context *req);
void page_map(struct request_context *req);
void page_media(struct request_context *req);
void page_shelf(struct request_context *req);
void page_transcript(struct request_context *req);
void page_turn(struct request_context *req);

/* page_download.c. The last replies with a game's file, to be saved as NAME.db; the name must be
 * fit for a header. */
void page_game_ifiction(struct request_context *req);
void page_game_download(struct request_context *req);
void page_game_send_file(struct request_context *req, const char *hash, const char *name);

/* page_asset.c, with the versioned address of a file in www/. */
void page_asset(struct request_context *req);
const char *page_asset_url(const struct request_context *req, const char *name);

/* page_error.c. It replaces whatever reply was begun. */
void page_error(struct request_context *req, const struct fault *fault);

/* page_game.c */
void page_game(struct request_context *req);
void page_begin(struct request_context *req);
void page_game_trial(struct request_context *req);
void page_game_begin_trial(struct request_context *req);

/* page_my_plays.c */
void page_mine(struct request_context *req);
void page_confirm_one(struct request_context *req);
void page_confirm_all(struct request_context *req);
void page_delete_one(struct request_context *req);
void page_delete_all(struct request_context *req);

/* page_upgrade.c */
void page_carry_on(struct request_context *req);

/* page_play.c. The last is the play page for a report in hand. `unplayed` is null, or a line that
 * was refused because it came from a page that had fallen behind: "" if it was clicked. */
void page_play(struct request_context *req);
void page_verbs(struct request_context *req);
void page_play_show(struct request_context *req, const struct turn_result *result,
                    const char *unplayed);

/* page_settings.c */
void page_settings(struct request_context *req);
void page_settings_keep(struct request_context *req);

/* page_share.c */
void page_share(struct request_context *req);
void page_share_stop(struct request_context *req);
void page_share_start(struct request_context *req);
void page_replace_link(struct request_context *req);
void page_shared(struct request_context *req);
void page_fork(struct request_context *req);

/* page_timeline.c, and page_timeline_forms.c */
void page_timeline(struct request_context *req);
void page_go_back(struct request_context *req);
void page_name_save(struct request_context *req);
void page_remove_save(struct request_context *req);

#endif
