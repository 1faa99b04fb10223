/* Reads the journal and rolls it back. Its entries are added by thing.c. */
#include "engine/world/journal.h"

#include "engine/world/world_internal.h"

void journal_begin(struct world *world)
{
    world->journal.count = 0;
    world->fuel = (struct fuel){0};
}

int journal_mark(const struct world *world)
{
    return world->journal.count;
}

void journal_rollback(struct world *world, int mark)
{
    while (world->journal.count > mark) {
        const struct journal_entry *entry = &world->journal.items[--world->journal.count];
        if (entry->key)
            apply_attr(world, entry->thing, entry->key, entry->old_value);
        else
            apply_move(world, entry->thing, entry->old_parent);
        world->version++;
    }
}

struct thing *journal_parent_at(const struct world *world, const struct thing *thing, int mark)
{
    for (int i = mark; i < world->journal.count; i++)
        if (world->journal.items[i].thing == thing && !world->journal.items[i].key)
            return world->journal.items[i].old_parent;
    return thing->parent;
}

struct thing *journal_subject(const struct world *world, int entry, const char **key)
{
    *key = world->journal.items[entry].key;
    return world->journal.items[entry].thing;
}

void journal_restore(struct world *world, struct thing *thing, const char *key, struct value value)
{
    if (key)
        apply_attr(world, thing, key, value);
    else
        apply_move(world, thing, world_thing_in(world, value));
    world->version++;
}

bool journal_story_has_changed(const struct world *world, int mark)
{
    const char *key = NULL;

    for (int entry = mark; entry < journal_mark(world); entry++)
        if (journal_subject(world, entry, &key) && (!key || *key != '@'))
            return true;
    return false;
}
