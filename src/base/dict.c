#include "base/dict.h"

#include <string.h>

#include "base/text.h"

/* The slot that holds the key, or else the empty one where it belongs. */
static int *slot_for(const struct dict *map, const char *key, uint32_t hash)
{
    uint32_t mask = (uint32_t)map->slot_count - 1;

    for (uint32_t i = hash & mask;; i = (i + 1) & mask) {
        int *slot = &map->slots[i];
        if (!*slot)
            return slot;
        const struct dict_entry *entry = &map->items[*slot - 1];
        if (entry->hash == hash && strcmp(entry->key, key) == 0)
            return slot;
    }
}

struct dict_entry *dict_find(const struct dict *map, const char *key)
{
    int index = map->count ? *slot_for(map, key, (uint32_t)text_hash(key)) : 0;

    return index ? &map->items[index - 1] : NULL;
}

void *dict_get(const struct dict *map, const char *key)
{
    const struct dict_entry *entry = dict_find(map, key);

    return entry ? entry->value : NULL;
}

static void grow(struct arena *arena, struct dict *map)
{
    int larger = map->slot_count ? map->slot_count * 4 : 16;

    map->slots = NEW_ARRAY(arena, int, larger);
    map->slot_count = larger;
    for (int i = 0; i < map->count; i++)
        *slot_for(map, map->items[i].key, map->items[i].hash) = i + 1;
}

void dict_put(struct arena *arena, struct dict *map, const char *key, void *value)
{
    uint32_t hash = (uint32_t)text_hash(key);

    if (map->count * 2 >= map->slot_count)
        grow(arena, map);
    int *slot = slot_for(map, key, hash);
    if (*slot) {
        map->items[*slot - 1].value = value;
        return;
    }
    PUSH(arena, map, (struct dict_entry){key, value, hash});
    *slot = map->count;
}

void *dict_ensure(struct arena *arena, struct dict *map, const char *key, size_t size)
{
    void *value = dict_get(map, key);

    if (!value)
        dict_put(arena, map, text_copy(arena, key), value = arena_alloc(arena, 1, size));
    return value;
}
