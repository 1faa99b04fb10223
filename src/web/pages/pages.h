/* The pages, by their files. routes.c says which address each has, and what it may rely on. Each
 * either replies or raises a fault. */
#ifndef WEB_PAGES_PAGES_H
#define WEB_PAGES_PAGES_H

#include "web/http/request_context.h"

/* api.c */
void api_start(struct inquiry *inquiry);
void api_play(struct inquiry *inquiry);
void api_latest(struct inquiry *inquiry);

/* Each in the file of its name. */
void page_health(struct inquiry *inquiry);
void page_map(struct inquiry *inquiry);
void page_media(struct inquiry *inquiry);
void page_shelf(struct inquiry *inquiry);
void page_transcript(struct inquiry *inquiry);
void page_turn(struct inquiry *inquiry);

/* page_download.c. The last replies with a game's file, to be saved as NAME.db; the name must be fit
 * for a header. */
void page_game_ifiction(struct inquiry *inquiry);
void page_game_download(struct inquiry *inquiry);
void page_game_send_file(struct inquiry *inquiry, const char *hash, const char *name);

/* page_asset.c, with the versioned address of a file in www/. */
void page_asset(struct inquiry *inquiry);
const char *page_asset_url(const struct inquiry *inquiry, const char *name);

/* page_error.c. It replaces whatever reply was begun. */
void page_error(struct inquiry *inquiry, const struct fault *fault);

/* page_game.c */
void page_game(struct inquiry *inquiry);
void page_begin(struct inquiry *inquiry);
void page_game_trial(struct inquiry *inquiry);
void page_game_begin_trial(struct inquiry *inquiry);

/* page_my_plays.c */
void page_mine(struct inquiry *inquiry);
void page_confirm_one(struct inquiry *inquiry);
void page_confirm_all(struct inquiry *inquiry);
void page_delete_one(struct inquiry *inquiry);
void page_delete_all(struct inquiry *inquiry);

/* page_upgrade.c */
void page_carry_on(struct inquiry *inquiry);

/* page_play.c. The last is the play page for a report in hand. `unplayed` is null, or a line that
 * was refused because it came from a page that had fallen behind: "" if it was clicked. */
void page_play(struct inquiry *inquiry);
void page_verbs(struct inquiry *inquiry);
void page_play_show(struct inquiry *inquiry, const struct report *report, const char *unplayed);

/* page_settings.c */
void page_settings(struct inquiry *inquiry);
void page_settings_keep(struct inquiry *inquiry);

/* page_share.c */
void page_share(struct inquiry *inquiry);
void page_share_stop(struct inquiry *inquiry);
void page_share_start(struct inquiry *inquiry);
void page_replace_link(struct inquiry *inquiry);
void page_shared(struct inquiry *inquiry);
void page_fork(struct inquiry *inquiry);

/* page_timeline.c, and page_timeline_forms.c */
void page_timeline(struct inquiry *inquiry);
void page_go_back(struct inquiry *inquiry);
void page_name_save(struct inquiry *inquiry);
void page_remove_save(struct inquiry *inquiry);

#endif
