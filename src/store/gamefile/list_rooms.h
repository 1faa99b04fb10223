/* The list of a game's rooms. A turn never scans a game's file; only an author's map does. */
#ifndef STORE_GAMEFILE_LIST_ROOMS_H
#define STORE_GAMEFILE_LIST_ROOMS_H

#include "engine/game/game.h"

struct gazetteer {
    struct strings ids; /* of the first few, in the order of their ids */
    int total;
};

/* The game must be from the shelf. */
struct gazetteer gazetteer_read(struct game *game, struct arena *arena, int most);

#endif
