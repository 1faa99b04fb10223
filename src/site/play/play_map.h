/* Where a play has been, for its map. */
#ifndef SITE_PLAY_PLAY_MAP_H
#define SITE_PLAY_PLAY_MAP_H

#include "engine/turn/room_graph.h"
#include "site/play/site.h"

struct visit;

struct reach {
    int rooms; /* the most to gather */
    int turns; /* how far back to look for rooms that no exit leads back to */
};

struct explored {
    struct atlas atlas;
    struct loaded loaded; /* to gather it */
};

/* As the play stands. Changes nothing. */
struct explored explored_read(struct site *site, struct arena *arena, const char *play,
                              struct reach reach);

/* The same, for a visit that is open. */
struct atlas explored_atlas(const struct visit *visit, struct reach reach);

#endif
