#include "solver/sets.h"

struct key_slot {
    uint64_t key; /* 0 if the slot is free */
    int number;
};

static struct key_slot *slot_for(const struct key_set *table, uint64_t key)
{
    size_t at = (size_t)hash_mix(key, 0) & (table->room - 1);

    while (table->slots[at].key && table->slots[at].key != key)
        at = (at + 1) & (table->room - 1);
    return &table->slots[at];
}

static void grow(struct arena *arena, struct key_set *table)
{
    struct key_set old = *table;

    table->room = old.room ? old.room * 4 : 256;
    table->slots = NEW_ARRAY(arena, struct key_slot, table->room);
    for (size_t i = 0; i < old.room; i++)
        if (old.slots[i].key)
            *slot_for(table, old.slots[i].key) = old.slots[i];
}

int *key_set_at(struct arena *arena, struct key_set *table, uint64_t key)
{
    key = key ? key : UINT64_MAX;
    if (table->count * 2 >= table->room)
        grow(arena, table);

    struct key_slot *slot = slot_for(table, key);
    table->count += !slot->key;
    slot->key = key;
    return &slot->number;
}

bool key_set_add(struct arena *arena, struct key_set *table, uint64_t key)
{
    int *number = key_set_at(arena, table, key);
    bool fresh = !*number;

    *number = 1;
    return fresh;
}
