/* First finds the links from where a person is, and then what each of them reaches. */
#include "engine/world/senses.h"

#include "engine/world/readonly_eval.h"
#include "engine/world/scope.h"
#include "engine/world/world_internal.h"

struct search {
    struct world *world;
    struct thing *person, *ceiling;
    struct sensed *sensed;
};

static bool holds(const struct search *it, struct code *condition, const struct thing *self)
{
    return !condition || value_is_true(readonly_eval(it->world, it->person, condition, self));
}

static void add_link(const struct search *it, struct sense_link link)
{
    fuel_burn(&it->world->fuel, 4);

    /* A person's own room adds to their scope only in the dark, and never by sight. */
    if (link.target == it->ceiling) {
        bool dark = it->ceiling->def->type == THING_ROOM && !scope_is_lit(it->world, it->person);
        link.senses &= dark ? ~(unsigned)SENSE_SIGHT : 0;
    }
    if (link.senses && link.target != it->person && link.target->def->type != THING_KIND &&
        !thing_is(it->world, link.target, ATTR_HIDDEN))
        PUSH(it->world->arena, &it->sensed->links, link);
}

/* Links to the room beyond an exit, if the exit is one that would be listed. A shut door stops all
 * but sight through glass, unless the link is the door's own. */
static void add_exit(const struct search *it, const struct exit *exit, struct sense_link link)
{
    struct world *world = it->world;
    struct thing *door = exit->door ? world_thing(world, exit->door) : NULL;

    if (!exit->to || (door && thing_is(world, door, ATTR_HIDDEN)))
        return;
    if (door && door != link.through && !thing_is(world, door, ATTR_OPEN) &&
        (thing_is(world, door, ATTR_OPENABLE) || thing_is(world, door, ATTR_LOCKED)))
        link.senses &=
            thing_is(world, door, ATTR_TRANSPARENT) ? SENSE_SIGHT | SENSE_NAME : SENSE_NAME;
    if (!link.senses || (!exit->refusal && !holds(it, exit->condition, it->ceiling)))
        return;
    link.target = world_thing(world, exit->to);
    link.through = door;
    link.direction = exit->direction;
    add_link(it, link);
}

static void add_targets(const struct search *it, struct value targets, struct sense_link link)
{
    if (targets.type == VALUE_LIST) {
        for (int i = 0; i < targets.count; i++)
            add_targets(it, targets.items[i], link);
        return;
    }
    if (value_equal(targets, NOTHING))
        return;
    if (targets.type != VALUE_THING)
        fault_raise(FAULT_STORY, "the senses of \"%s\" need a room or a thing for \"of\", not %s",
                    link.through->id, value_type_name(targets.type));
    link.target = world_thing(it->world, targets.id);
    fuel_burn(&it->world->fuel, it->ceiling->exits->count / 4);
    EACH_EXIT (exit, it->ceiling)
        if (!link.direction && text_equal(exit->to, targets.id))
            link.direction = exit->direction;
    add_link(it, link);
}

static void add_entries(const struct search *it, struct thing *owner)
{
    EACH (def, &owner->def->senses) {
        struct sense_link link = {
            .through = owner, .senses = def->senses, .unlisted = def->unlisted};
        if (!holds(it, def->condition, owner))
            continue;
        EACH (target, &def->targets)
            add_targets(it, readonly_eval(it->world, it->person, *target, owner), link);
        fuel_burn(&it->world->fuel, 1 + it->ceiling->exits->count / 4);
        EACH_EXIT (exit, it->ceiling)
            if (!def->targets.count && (owner == it->ceiling || text_equal(exit->door, owner->id)))
                add_exit(it, exit, link);
    }
}

/* A window or a telephone works in the dark. Another person's entries are for them alone. */
static void find_links(const struct search *it)
{
    struct things exposed = scope_exposed(it->world->arena, it->world, it->ceiling);

    EACH_EXIT (exit, it->ceiling)
        if (exit->senses)
            add_exit(it, exit, (struct sense_link){.senses = exit->senses});
    if (it->ceiling != it->person)
        add_entries(it, it->ceiling);
    add_entries(it, it->person);
    EACH (thing, &exposed)
        if ((*thing)->def->type != THING_PERSON)
            add_entries(it, *thing);
}

static void add_thing(const struct search *it, struct thing *thing, unsigned senses)
{
    struct arena *arena = it->world->arena;

    if (!senses)
        return;
    fuel_burn(&it->world->fuel, 4);

    unsigned *all = dict_ensure(arena, &it->sensed->senses, thing->id, sizeof *all);
    if (!*all && !scope_sees_near(it->world, it->person, thing))
        PUSH(arena, &it->sensed->things, thing);
    *all |= senses | SENSE_NAME;
    if (it->sensed->things.count > LIMIT_SENSED_THINGS)
        fault_raise(
            FAULT_STORY,
            "senses may reach at most %d rooms and things at once, and those in \"%s\" reach more",
            LIMIT_SENSED_THINGS, it->ceiling->id);
}

/* The senses of a link that go on to a thing within its target. Sight needs light, and misses what
 * is tiny. Only people and things with a `sound` are heard. */
static unsigned senses_within(const struct search *it, const struct sense_link *link,
                              struct thing *thing, bool lit)
{
    struct world *world = it->world;
    unsigned senses = link->senses;

    if (!lit || (thing_is(world, thing, ATTR_TINY) && !(senses & SENSE_TOUCH)))
        senses &= ~(unsigned)SENSE_SIGHT;
    if (thing->def->type != THING_PERSON && !thing_is(world, thing, ATTR_SOUND))
        senses &= ~(unsigned)SENSE_SOUND;
    if (senses & (SENSE_SOUND | SENSE_TOUCH) && scope_barrier(world, link->target, thing))
        senses &= ~(unsigned)(SENSE_SOUND | SENSE_TOUCH);
    return link->target->def->type == THING_ROOM ? senses : senses & ~(unsigned)SENSE_NAME;
}

static void follow_link(const struct search *it, const struct sense_link *link)
{
    struct world *world = it->world;
    struct thing *target = link->target;
    bool is_room = target->def->type == THING_ROOM;

    add_thing(it, target, is_room ? link->senses & ~(unsigned)SENSE_TOUCH : link->senses);
    if (!is_room && !(link->senses & (SENSE_SIGHT | SENSE_TOUCH)))
        return;

    struct things within = scope_exposed(world->arena, world, target);
    bool lit = !is_room || scope_is_lit(world, target);
    EACH (thing, &within)
        add_thing(it, *thing, senses_within(it, link, *thing, lit));
}

const struct sensed *senses_of(struct world *world, struct thing *person)
{
    static const struct sensed none;

    if (!game_info(world->game)->has_senses || world->in_readonly_eval)
        return &none;

    struct senses_cache *cache = &world->senses[person != world_player(world)];
    if (cache->person == person && cache->version == world->version)
        return cache->sensed;

    struct search it = {world, person, scope_ceiling(world, person),
                        NEW(world->arena, struct sensed)};
    find_links(&it);
    EACH (link, &it.sensed->links)
        follow_link(&it, link);
    *cache = (struct senses_cache){person, world->version, it.sensed};
    return it.sensed;
}

unsigned senses_reaching(struct world *world, struct thing *person, const struct thing *thing)
{
    const unsigned *senses = dict_get(&senses_of(world, person)->senses, thing->id);

    return senses ? *senses : 0;
}

bool senses_is_distant(struct world *world, struct thing *person, struct thing *thing)
{
    if (!game_info(world->game)->has_senses || scope_sees_near(world, person, thing))
        return false;

    unsigned senses = senses_reaching(world, person, thing);
    return senses && !(senses & SENSE_TOUCH);
}
