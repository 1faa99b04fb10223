/* Hash tables from strings to pointers, in an arena. A zeroed one is empty.
 *
 * EACH visits the entries in the order in which they were added, so no result ever depends on a
 * hash. Keys are not copied. */
#ifndef BASE_DICT_H
#define BASE_DICT_H

#include <stdint.h>

#include "base/vec.h"

struct map_entry {
    const char *key;
    void *value;
    uint32_t hash;
};

struct map {
    VEC_OF(struct map_entry);
    int *slots; /* an entry's index plus one, or 0 */
    int slot_count;
};

/* Null if the key is absent. The entry is good until the next map_put(). */
struct map_entry *map_find(const struct map *map, const char *key);
void *map_get(const struct map *map, const char *key);
void map_put(struct arena *arena, struct map *map, const char *key, void *value);

#endif
