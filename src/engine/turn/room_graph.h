/* An atlas: the rooms that the player has been in, nearest first, and the ways between them. It
 * says nothing of where to draw them. */
#ifndef ENGINE_TURN_ROOM_GRAPH_H
#define ENGINE_TURN_ROOM_GRAPH_H

#include "engine/world/world.h"

/* A room's exits past this many are left out. */
enum { GRAPH_MOST_WAYS = 16 };

/* Where a way leads, if not to one of the atlas's rooms. */
enum { GRAPH_UNEXPLORED = -1, GRAPH_BEYOND = -2 };

struct graph_way {
    const char *direction;
    int to; /* an index */
};

struct graph_room {
    const char *id;
    const char *name; /* null if it has only been dark */
    int order;        /* in the story, but with its start first */
    const char *walk; /* the command that goes there, or null if none does */
    struct {
        VEC_OF(struct graph_way);
    } ways;
};

/* The player is in the first room. It is empty only if they are in none. */
struct room_graph {
    VEC_OF(struct graph_room);
    bool partial; /* there were more rooms than were asked for */
};

/* Gathers up to `most` rooms, and changes nothing. Exits do not lead back to everywhere that the
 * player has been, so `trail` gives the ids of other rooms to start from, likeliest first. */
struct room_graph room_graph_build(struct arena *arena, struct world *world,
                                   const struct strings *trail, int most);

#endif
