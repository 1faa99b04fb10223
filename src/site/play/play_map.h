/* Where a play has been, for its map. */
#ifndef SITE_PLAY_PLAY_MAP_H
#define SITE_PLAY_PLAY_MAP_H

#include "engine/turn/room_graph.h"
#include "site/play/site.h"

struct visit;

struct map_limits {
    int rooms; /* the most to gather */
    int turns; /* how far back to look for rooms that no exit leads back to */
};

struct play_map {
    struct room_graph graph;
    struct load_counts loaded; /* to gather it */
};

/* As the play stands. Changes nothing. */
struct play_map play_map_read(struct site *site, struct arena *arena, const char *play,
                              struct map_limits reach);

/* The same, for a visit that is open. */
struct room_graph play_map_graph(const struct visit *visit, struct map_limits reach);

#endif
