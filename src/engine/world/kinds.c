/* The story's own things come from an index in the game. For copies, KEY_COPIES maps each original
 * to the highest number that a copy of it has had. */
#include "engine/world/kinds.h"

#include "engine/lang/value_map.h"

static struct value copies_made(struct world *world)
{
    return thing_get(world, world_globals(world), KEY_COPIES);
}

void kind_note_copy(struct world *world, const struct thing *thing)
{
    const char *mark = strchr(thing->id, THING_COPY_MARK);
    int64_t number = 0;

    if (!mark || !number_read(mark + 1, &number))
        return;

    struct value made = copies_made(world);
    struct value original = value_thing(thing->def->like.items[0]);
    if (map_get(made, original).number < number)
        thing_set(world, world_globals(world), KEY_COPIES,
                  map_with(world_arena(world), made, original, value_number(number)));
}

static bool is_like(struct world *world, const char *id, const char *kind)
{
    const struct thing_def *def = world_thing(world, id)->def;

    fuel_burn(world_fuel(world), 4 + def->like.count);
    return text_equal(id, kind) || strings_find(&def->like, kind) >= 0;
}

/* A copy is in play unless it is off-stage and empty, when thing_copy() may use it again. */
static void add_copies(struct world *world, const char *original, int count, struct values *members)
{
    struct arena *arena = world_arena(world);

    for (int number = 1; number <= count; number++) {
        struct thing *copy =
            world_find(world, text_format(arena, "%s%c%d", original, THING_COPY_MARK, number));
        fuel_burn(world_fuel(world), 10);
        if (copy && (copy->parent || thing_contents(world, copy)->count))
            PUSH(arena, members, value_thing(copy->id));
    }
}

struct value kind_members(struct world *world, const char *id)
{
    const struct strings *ids = game_kind_members(world_game(world), id);
    struct value made = copies_made(world);
    struct values members = {0};

    if (!ids)
        fault_raise(FAULT_STORY, "every() lists at most %d things, and \"%s\" has more",
                    LIMIT_KIND_THINGS, id);
    fuel_burn(world_fuel(world), 100 + 4L * ids->count);
    if (world_thing(world, id)->def->type != THING_KIND)
        PUSH(world_arena(world), &members, value_thing(id));
    EACH (member, ids)
        PUSH(world_arena(world), &members, value_thing(*member));
    for (int i = 0; i < made.count; i += 2)
        if (is_like(world, made.items[i].id, id))
            add_copies(world, made.items[i].id, number_to_int(made.items[i + 1].number), &members);
    return value_list(&members);
}
