/* Exits that play has added, removed or redirected. A room's `exits` always show the result, so
 * that code which follows exits need know nothing of this. */
#ifndef ENGINE_WORLD_ROOM_EXITS_H
#define ENGINE_WORLD_ROOM_EXITS_H

#include "engine/world/thing.h"

/* Makes the exit lead to a room, or removes it if `to` is null. It keeps the condition, the refusal
 * and the senses that the story gave it, and also the door if `door` is null. Raises FAULT_STORY if
 * an argument is not of its kind. */
void room_set_exit(struct world *world, struct thing *room, const char *direction,
                   const struct thing *to, const struct thing *door);

/* Makes the exit what the story says that it is. */
void room_reset_exit(struct world *world, struct thing *room, const char *direction);

/* A value of KEY_EXITS, less the changes that make no sense in this game. */
struct value room_exits_for_game(struct arena *arena, struct game *game, struct value changes);

#endif
