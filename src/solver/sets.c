#include "solver/sets.h"

struct tally_slot {
    uint64_t key; /* 0 if the slot is free */
    int number;
};

static struct tally_slot *slot_for(const struct tally_table *table, uint64_t key)
{
    size_t at = (size_t)tally_mix(key, 0) & (table->room - 1);

    while (table->slots[at].key && table->slots[at].key != key)
        at = (at + 1) & (table->room - 1);
    return &table->slots[at];
}

static void grow(struct arena *arena, struct tally_table *table)
{
    struct tally_table old = *table;

    table->room = old.room ? old.room * 4 : 256;
    table->slots = NEW_ARRAY(arena, struct tally_slot, table->room);
    for (size_t i = 0; i < old.room; i++)
        if (old.slots[i].key)
            *slot_for(table, old.slots[i].key) = old.slots[i];
}

int *tally_at(struct arena *arena, struct tally_table *table, uint64_t key)
{
    key = key ? key : UINT64_MAX;
    if (table->count * 2 >= table->room)
        grow(arena, table);

    struct tally_slot *slot = slot_for(table, key);
    table->count += !slot->key;
    slot->key = key;
    return &slot->number;
}

bool tally_add(struct arena *arena, struct tally_table *table, uint64_t key)
{
    int *number = tally_at(arena, table, key);
    bool fresh = !*number;

    *number = 1;
    return fresh;
}
