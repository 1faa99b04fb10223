/* The list of a game's rooms. A turn never scans a game's file; only an author's map does. */
#ifndef STORE_GAMEFILE_LIST_ROOMS_H
#define STORE_GAMEFILE_LIST_ROOMS_H

#include "engine/game/game.h"

struct room_list {
    struct strings ids; /* of the first few, in the order of their ids */
    int total;
};

/* The game must be from the shelf. */
struct room_list list_rooms(struct game *game, struct arena *arena, int most);

#endif
