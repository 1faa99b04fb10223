/* What a game knows of its pictures and recordings. Their bytes stay in the game file. */
#ifndef ENGINE_GAME_MEDIA_H
#define ENGINE_GAME_MEDIA_H

#include "engine/game/game.h"

struct medium {
    const char *name; /* a picture's id; or, for a recording, its line's "page.node" */
    const char *file, *type;
    const char *alt; /* null for a recording */
    int width, height;
};

/* Each gives null if the game has none of that name. */
const struct medium *media_find(struct game *game, const char *name);
const struct medium *media_picture(struct game *game, const char *name);

#endif
