/* A chart: the world as its author wrote it, with every room and every exit, open or not. */
#ifndef SITE_AUTHORING_AUTHOR_MAP_H
#define SITE_AUTHORING_AUTHOR_MAP_H

#include "engine/turn/room_graph.h"
#include "site/authoring/draft.h"

enum { AUTHOR_MAP_MOST_ROOMS = 400 };

struct author_map {
    struct room_graph graph; /* the start is its first room, and every room has a name */
    int total;               /* of rooms in the game */
};

/* Of a game file. If not all its rooms fit, those that `favoured` has as keys come first, and then
 * their neighbours and the start's. It may be null. */
struct author_map author_map_read(const struct draft *draft, const char *hash,
                                  const struct dict *favoured);

/* Where the desk's source defines a room. False if it does not. */
bool author_map_locate(const struct draft *draft, const char *room, const char **file, int *line);

#endif
