/* Growing an array doubles it. The old copy stays in the arena, so pointers into it remain
 * readable. */
#include "base/vec.h"

void *vec_enlarge(struct arena *arena, const void *items, int count, int *room, size_t size)
{
    int larger = count < 2 ? 4 : count * 2;
    void *copy = arena_alloc(arena, (size_t)larger, size);
    if (items)
        memcpy(copy, items, (size_t)count * size);
    *room = larger;
    return copy;
}
