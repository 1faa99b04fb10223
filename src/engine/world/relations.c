/* A play stores only how a relation differs from its first pairs. Each of a pair's two things has a
 * map, under KEY_RELATED with the side and the relation's name, from the other thing to whether the
 * pair now holds. So a new release keeps what play did, and brings its own first pairs. */
#include "engine/world/relations.h"

#include "engine/lang/value_map.h"

enum { LOOKUP_FUEL = 40, FETCH_FUEL = 360, PARTNER_FUEL = 10 };

/* One thing's end of a relation. */
struct end {
    struct thing *thing;
    const char *key;
    struct value first, changes; /* maps */
};

static struct end end_of(struct world *world, const struct relation *relation,
                         enum relation_side side, const char *id)
{
    struct arena *arena = world_arena(world);
    struct first_partners *first =
        relation_first_partners(world_game(world), relation_row_key(arena, relation, side, id));
    struct end end = {
        .thing = world_thing(world, id),
        .key = text_format(arena, "%s%c%s", KEY_RELATED, relation->symmetric ? RELATION_FROM : side,
                           relation->name),
        .first = first->things,
    };

    fuel_burn(world_fuel(world), LOOKUP_FUEL);
    if (world_is_first_use(world, &first->used_by))
        fuel_burn(world_fuel(world), FETCH_FUEL + (long)PARTNER_FUEL * first->things.count);
    end.changes = thing_get(world, end.thing, end.key);
    return end;
}

static bool end_has(const struct end *end, struct value other)
{
    struct value change = map_get(end->changes, other);

    return value_is_true(change.type == VALUE_NOTHING ? map_get(end->first, other) : change);
}

/* The things that are paired with this one directly. */
static struct value partners(struct world *world, const struct relation *relation,
                             enum relation_side side, const char *id)
{
    struct arena *arena = world_arena(world);
    struct end end = end_of(world, relation, side, id);
    struct values entries = {0};

    fuel_burn(world_fuel(world), (long)PARTNER_FUEL * (end.first.count + end.changes.count));
    PUSH_ALL(arena, &entries, &end.first);
    for (int i = 0; i < end.changes.count; i++)
        PUSH(arena, &entries, value_is_true(end.changes.items[i]) ? end.changes.items[i] : NOTHING);
    return map_keys(arena, map_of(arena, value_list(&entries)));
}

static void set_end(struct world *world, struct end end, const char *other, bool holds)
{
    bool as_first = value_is_true(map_get(end.first, value_thing(other))) == holds;
    struct value changes = map_with(world_arena(world), end.changes, value_thing(other),
                                    as_first ? NOTHING : value_truth(holds));

    fuel_burn(world_fuel(world), changes.count);
    thing_set(world, end.thing, end.key, changes.count ? changes : NOTHING);
}

static void set_pair(struct world *world, const struct relation *relation, const char *from,
                     const char *to, bool holds)
{
    set_end(world, end_of(world, relation, RELATION_FROM, from), to, holds);
    set_end(world, end_of(world, relation, RELATION_TO, to), from, holds);
}

/* Searches breadth first, until it comes to the goal, which may be null. Gives each thing that was
 * reached, with the id of the one before it. */
static struct dict search(struct world *world, const struct relation *relation, const char *from,
                          const char *goal)
{
    struct dict reached = {0};

    dict_put(world_arena(world), &reached, from, NULL);
    for (int next = 0; next < reached.count && !(goal && dict_find(&reached, goal)); next++) {
        const char *id = reached.items[next].key;
        struct value others = partners(world, relation, RELATION_FROM, id);
        for (int i = 0; i < others.count; i++)
            if (!dict_find(&reached, others.items[i].id))
                dict_put(world_arena(world), &reached, others.items[i].id, (void *)id);
    }
    return reached;
}

bool relation_holds(struct world *world, const struct relation *relation, const char *from,
                    const char *to)
{
    if (relation->groups) {
        struct dict reached = search(world, relation, from, to);
        return dict_find(&reached, to) != NULL;
    }

    struct end end = end_of(world, relation, RELATION_FROM, from);
    return end_has(&end, value_thing(to));
}

struct value relation_list(struct world *world, const struct relation *relation,
                           enum relation_side side, const char *id)
{
    if (!relation->groups)
        return partners(world, relation, side, id);

    struct arena *arena = world_arena(world);
    struct dict reached = search(world, relation, id, NULL);
    struct values entries = {0};
    for (int i = 1; i < reached.count; i++) {
        PUSH(arena, &entries, value_thing(reached.items[i].key));
        PUSH(arena, &entries, value_truth(true));
    }
    return map_keys(arena, map_of(arena, value_list(&entries)));
}

struct value relation_route(struct world *world, const struct relation *relation, const char *from,
                            const char *to)
{
    struct dict reached = search(world, relation, from, to);
    struct values steps = {0};

    for (const char *id = to; dict_get(&reached, id); id = dict_get(&reached, id))
        PUSH(world_arena(world), &steps, value_thing(id));
    if (relation->groups && steps.count)
        steps.count = 1;
    for (int i = 0, j = steps.count - 1; i < j; i++, j--) {
        struct value step = steps.items[i];
        steps.items[i] = steps.items[j];
        steps.items[j] = step;
    }
    return value_list(&steps);
}

/* Removes all the pairs in which a thing stands on this side, and gives its former partners. */
static struct value clear(struct world *world, const struct relation *relation,
                          enum relation_side side, const char *id)
{
    struct value others = partners(world, relation, side, id);

    for (int i = 0; i < others.count; i++) {
        const char *other = others.items[i].id;
        set_pair(world, relation, side == RELATION_FROM ? id : other,
                 side == RELATION_FROM ? other : id, false);
    }
    return others;
}

void relation_add(struct world *world, const struct relation *relation, const char *from,
                  const char *to)
{
    if (relation->one_to)
        clear(world, relation, RELATION_FROM, from);
    if (relation->one_from)
        clear(world, relation, RELATION_TO, to);
    if (!relation->groups || !text_equal(from, to))
        set_pair(world, relation, from, to, true);
}

void relation_remove(struct world *world, const struct relation *relation, const char *from,
                     const char *to)
{
    if (to && !relation_holds(world, relation, from, to))
        return;
    if (to && !relation->groups) {
        set_pair(world, relation, from, to, false);
        return;
    }

    /* The rest of a group may have been joined only through the one that leaves it. */
    struct value others = clear(world, relation, RELATION_FROM, from);
    for (int i = 1; relation->groups && i < others.count; i++)
        set_pair(world, relation, others.items[i - 1].id, others.items[i].id, true);
}

/* The relation that a state key is about, or null if the game has none of that name. */
static const struct relation *relation_for(struct world *world, const char *key)
{
    return relation_find(world_game(world), key + strlen(KEY_RELATED) + 1);
}

void relations_forget(struct world *world, const struct thing *thing)
{
    struct strings keys = {0};

    EACH (attr, &thing->changed)
        if (text_starts(attr->key, KEY_RELATED) && relation_for(world, attr->key))
            PUSH(world_arena(world), &keys, attr->key);
    EACH (key, &keys) {
        relation_remove(world, relation_for(world, *key), thing->id, NULL);
        clear(world, relation_for(world, *key), RELATION_TO, thing->id);
    }
}

bool relations_carry(struct world *world, const char *id, const struct attr *attr)
{
    if (!text_starts(attr->key, KEY_RELATED))
        return false;

    const struct relation *relation = relation_for(world, attr->key);
    bool from_here = attr->key[strlen(KEY_RELATED)] == RELATION_FROM;
    for (int i = 0; relation && i < attr->value.count; i += 2) {
        *world_fuel(world) = (struct fuel){0};

        const struct thing *other = world_find(world, attr->value.items[i].id);
        if (!other)
            continue;

        const char *from = from_here ? id : other->id;
        const char *to = from_here ? other->id : id;
        if (value_is_true(attr->value.items[i + 1]))
            relation_add(world, relation, from, to);
        else
            set_pair(world, relation, from, to, false);
    }
    return true;
}
