/* The state of one play, loaded lazily. A thing is made when it is first asked for, from its
 * definition in the game and the play's stored changes to it. Every change goes through a
 * journal. */
#ifndef ENGINE_WORLD_WORLD_H
#define ENGINE_WORLD_WORLD_H

#include "engine/game/game.h"
#include "engine/world/delta.h"

struct world;

struct load_counts {
    int rooms, things;
};

/* Reads nothing yet. The world lives in the arena, and needs no closing. */
struct world *world_open(struct arena *arena, struct game *game, struct delta_source deltas);

/* How many rooms and things have had their rows read. */
struct load_counts world_loaded(const struct world *world);

/* The rows that differ from those stored, each (zone, id) once. Reads nothing. */
struct changes world_changes(struct world *world);

#endif
