/* A game's edition: who is given which of its releases, and whether it may be had at all. */
#ifndef SITE_PLAY_GAME_ACCESS_H
#define SITE_PLAY_GAME_ACCESS_H

#include "site/play/site.h"
#include "store/gamefile/game_file.h"
#include "store/site/store.h"

/* In one keyed lookup. */
struct stored_game access_of(struct site *site, struct arena *arena, const char *slug);

/* For the host: closes a game and all its plays, or opens them again. Nothing is deleted. */
void access_take_down(struct site *site, struct arena *arena, const char *slug, bool down);

void access_allow_download(struct site *site, struct arena *arena, const char *slug, bool allow);

/* The slug of an author's game that has been public with this IFID, or null. */
const char *access_ifid_holder(struct site *site, struct arena *arena, const char *ifid);

/* The whole of a game's file. The caller has settled who may have it. */
struct game_image access_game_file(struct site *site, struct arena *arena, const char *hash);

#endif
