/* Lists a game's rooms, for the author's map. This is the only scan of a game's file: a turn
 * fetches rows by key. */
#ifndef STORE_GAMEFILE_LIST_ROOMS_H
#define STORE_GAMEFILE_LIST_ROOMS_H

#include "engine/game/game.h"

struct room_list {
    struct strings ids; /* of the first few, in the order of their ids */
    int total;
};

/* The game must come from games_get(), since this queries its database directly. */
struct room_list list_rooms(struct game *game, struct arena *arena, int most);

#endif
