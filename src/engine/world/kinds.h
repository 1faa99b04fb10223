/* All the things of a kind, found without searching the world. */
#ifndef ENGINE_WORLD_KINDS_H
#define ENGINE_WORLD_KINDS_H

#include "engine/world/thing.h"

/* A list of the story's things that are like this kind or thing, and then of the copies in play
 * that are. It loads only the copies. */
struct value kind_members(struct world *world, const char *id);

/* Records that a thing is in use, if it is a copy, so that kind_members() looks at it. */
void kind_note_copy(struct world *world, const struct thing *thing);

#endif
