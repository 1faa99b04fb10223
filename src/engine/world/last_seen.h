/* Where a player last saw a thing, which may not be where it is. */
#ifndef ENGINE_WORLD_LAST_SEEN_H
#define ENGINE_WORLD_LAST_SEEN_H

#include "engine/world/thing.h"

struct sighting {
    struct thing *room;   /* null if it is gone, or was seen only in a room never entered */
    struct thing *holder; /* what it was in or on, or who had it, if that is known; or null */
    bool gone;            /* it was seen to leave the world, as food does when it is eaten */
};

/* Whether the player has seen a thing, or else knows where it is because it is `familiar`. */
bool last_seen_is_known(struct world *world, struct thing *thing);

/* For such a thing. A door or a backdrop, being in several rooms, gives the nearest that the player
 * has been in. One that is only `familiar` gives the room that it is in now. */
struct sighting last_seen(struct arena *arena, struct world *world, struct thing *thing);

/* As thing_move(), but notes where the thing was for any player who loses track of it. */
void last_seen_move(struct world *world, struct thing *thing, struct thing *to);

/* Drops any such note of the player's, for things that they have in view. */
void last_seen_refresh(struct world *world, const struct things *in_view);

#endif
