/* A chart: the world as its author wrote it, with every room and every exit, open or not. */
#ifndef SITE_AUTHORING_AUTHOR_MAP_H
#define SITE_AUTHORING_AUTHOR_MAP_H

#include "site/authoring/draft.h"
#include "engine/turn/room_graph.h"

enum { CHART_MOST_ROOMS = 400 };

struct chart {
    struct atlas atlas; /* the start is its first room, and every room has a name */
    int total;          /* of rooms in the game */
};

/* Of a game file. If not all its rooms fit, those that `favoured` has as keys come first, and then
 * their neighbours and the start's. It may be null. */
struct chart chart_take(const struct desk *desk, const char *hash, const struct map *favoured);

/* Where the desk's source defines a room. False if it does not. */
bool chart_locate(const struct desk *desk, const char *room, const char **file, int *line);

#endif
