#include "solver/state_table.h"

#include "engine/world/journal.h"

/* Numbers are told apart by quarters, up to a dozen. */
enum { GIST_STEPS = 4, GIST_MOST = 12 * GIST_STEPS };

/* Who has seen a room only decides where GO TO leads, and its steps can all be typed. */
static bool seen_matters(const struct census *census, const struct thing *thing)
{
    return census->timed || census->reads & STATE_SEEN ||
           (census->has_containers && thing->mould->sort != SORT_ROOM);
}

/* A kind of state counts in full unless there is a reason here why it need not. */
static enum bearing bearing_of_kind(const struct census *census, enum state_kind kind)
{
    switch (kind) {
    case STATE_SEEN: return BEARING_SEEN;
    case STATE_SCORE: return BEARING_SCORE;
    case STATE_TIMERS: return BEARING_TIMERS;

    /* These never repeat. Where they matter, no proof is claimed. */
    case STATE_CLOCK:
    case STATE_DICE: return BEARING_NONE;

    /* The engine uses these only to print, or to stand for a command that can be typed in full. */
    case STATE_PRONOUNS:
    case STATE_LAST_LINE:
    case STATE_HINTS: return census->reads & kind ? BEARING_FULL : BEARING_NONE;
    default: return BEARING_FULL;
    }
}

static enum bearing bearing_of(const struct census *census, const struct thing *thing,
                               const char *key)
{
    if (!key)
        return BEARING_PLACE;
    if (*key == '@')
        return bearing_of_kind(census, state_key_kind(key));
    if (map_find(&census->read, key))
        return BEARING_FULL;
    if (*thing->id == '@')
        return BEARING_NONE;

    /* Standing in the way of those who never stir is just standing. */
    if (census_declares(census, key, "affects_others") && text_equal(thing->id, "player") &&
        !census->doubt && !(census->writes & STATE_ACTIONS))
        return BEARING_NONE;
    return census_is_incidental(census, key) && !(census->reads & STATE_SCORE) ? BEARING_NONE
                                                                               : BEARING_FULL;
}

static bool counts(const struct census *census, const struct cell *cell, const struct thing *thing)
{
    if (cell->kind == STATE_SEEN)
        return seen_matters(census, thing);
    if (cell->kind == STATE_SCORE || cell->kind == STATE_CLOCK)
        return (census->reads & cell->kind) != 0;
    return cell->bearing != BEARING_NONE;
}

static uint64_t hash_of(struct value value, bool roughly)
{
    uint64_t hash = value.type;

    switch (value.type) {
    case VALUE_NOTHING: return 0;
    case VALUE_TRUTH: return value.truth;
    case VALUE_TEXT:
    case VALUE_THING: return tally_mix(hash, text_hash(value.text));
    case VALUE_NUMBER:
        if (roughly) {
            value.number /= NUMBER_ONE / GIST_STEPS;
            value.number = value.number > GIST_MOST ? GIST_MOST : value.number;
            value.number = value.number < -GIST_MOST ? -GIST_MOST : value.number;
        }
        return tally_mix(hash, (uint64_t)value.number);
    case VALUE_LIST: break;
    }
    for (int i = 0; i < value.count; i++)
        hash = tally_mix(hash, hash_of(value.items[i], roughly));
    return hash;
}

/* What a cell held before play changed it: a fresh world knows. */
static struct value initial_of(struct almanac *almanac, struct world *world,
                               const struct thing *thing, const char *key)
{
    struct world *fresh = world_open(almanac->arena, world_game(world), (struct delta_source){0});

    if (!key)
        return value_thing(thing->mould->location);
    if (*key == '@')
        return NOTHING;
    return thing_get(fresh, *thing->id == '@' ? world_story(fresh) : thing, key);
}

static int holder_in(const struct almanac *almanac, struct value place)
{
    const struct member *member =
        place.type == VALUE_THING ? map_get(&almanac->census->members, place.id) : NULL;

    return member ? member->index : -1;
}

int almanac_cell(struct almanac *almanac, struct world *world, int entry)
{
    const char *key = NULL;
    const struct thing *thing = journal_subject(world, entry, &key);
    int *number = tally_at(almanac->arena, &almanac->cell_numbers,
                           tally_mix(text_hash(thing->id), key ? text_hash(key) : 0));

    if (*number)
        return *number - 1;

    struct thing untouched = {.id = thing->id, .mould = thing->mould};
    struct cell cell = {
        .id = text_copy(almanac->arena, thing->id),
        .key = key ? text_copy(almanac->arena, key) : NULL,
        .member = map_get(&almanac->census->members, thing->id),
        .bearing = bearing_of(almanac->census, thing, key),
        .kind = key && *key == '@' ? state_key_kind(key) : STATE_WORLD,
        .initial = initial_of(almanac, world, &untouched, key),
    };
    cell.counts = counts(almanac->census, &cell, thing);
    almanac->kinds_met |= cell.kind;
    almanac->met_undeclared |= cell.kind == STATE_UNDECLARED;
    cell.first_holder = holder_in(almanac, cell.initial);
    PUSH(almanac->arena, &almanac->cells, cell);
    *number = almanac->cells.count;
    return *number - 1;
}

static int fact_of(struct almanac *almanac, int cell, struct value value)
{
    if (value_equal(value, almanac->cells.items[cell].initial))
        return 0;
    if (!almanac->facts.count)
        PUSH(almanac->arena, &almanac->facts, (struct fact){.holder = -1});

    int *number = tally_at(almanac->arena, &almanac->fact_numbers,
                           tally_mix((uint64_t)cell, hash_of(value, false)));
    if (!*number) {
        struct fact fact = {value_copy(almanac->arena, value),
                            tally_mix((uint64_t)cell, hash_of(value, true)),
                            holder_in(almanac, value)};
        *number = almanac->facts.count;
        PUSH(almanac->arena, &almanac->facts, fact);
    }
    return *number;
}

struct state almanac_read(struct almanac *almanac, struct arena *arena, struct world *world,
                          struct state before)
{
    int entries = journal_mark(world);

    for (int i = 0; i < entries; i++)
        almanac_cell(almanac, world, i);

    int *facts = NEW_ARRAY(arena, int, almanac->cells.count);
    if (before.count)
        memcpy(facts, before.facts, (size_t)before.count * sizeof *facts);
    for (int i = 0; i < entries; i++) {
        const char *key = NULL;
        const struct thing *thing = journal_subject(world, i, &key);
        int cell = almanac_cell(almanac, world, i);
        facts[cell] = fact_of(almanac, cell,
                              key ? thing_get(world, thing, key)
                                  : value_thing(thing->parent ? thing->parent->id : NULL));
    }
    return (struct state){facts, almanac->cells.count};
}

static struct value value_in(const struct almanac *almanac, struct state state, int cell)
{
    int fact = state_fact(state, cell);

    return fact ? almanac->facts.items[fact].value : almanac->cells.items[cell].initial;
}

static struct thing *owner_of(struct world *world, const struct cell *cell)
{
    if (*cell->id != '@')
        return world_thing(world, cell->id);
    return text_equal(cell->id, world_story(world)->id) ? world_story(world) : world_memory(world);
}

void almanac_revive(const struct almanac *almanac, struct world *world, struct state from,
                    struct state to)
{
    for (int i = 0; i < from.count || i < to.count; i++) {
        if (state_fact(from, i) == state_fact(to, i))
            continue;

        const struct cell *cell = &almanac->cells.items[i];
        journal_begin(world);
        journal_revive(world, owner_of(world, cell), cell->key, value_in(almanac, to, i));
    }
    journal_begin(world);
}

/* Each timer is a list that begins with the turn in which it is due. */
static uint64_t hash_of_timers(struct value timers, int turn)
{
    uint64_t hash = 0;

    for (int i = 0; i < timers.count; i++) {
        struct value timer = timers.items[i];
        hash = tally_mix(hash, (uint64_t)(number_whole(timer.items[0].number) - turn));
        for (int field = 1; field < timer.count; field++)
            hash = tally_mix(hash, hash_of(timer.items[field], false));
    }
    return hash;
}

uint64_t almanac_essence(const struct almanac *almanac, struct state state, int turn)
{
    uint64_t hash = 0;

    for (int i = 0; i < state.count; i++) {
        enum bearing bearing = almanac->cells.items[i].bearing;
        if (!state.facts[i] || !almanac->cells.items[i].counts)
            continue;
        hash = tally_mix(hash, bearing == BEARING_TIMERS
                                   ? hash_of_timers(value_in(almanac, state, i), turn)
                                   : (uint64_t)state.facts[i]);
    }
    return hash;
}

struct state state_copy(struct arena *arena, struct state state)
{
    int *facts = NEW_ARRAY(arena, int, state.count);

    if (state.count)
        memcpy(facts, state.facts, (size_t)state.count * sizeof *facts);
    return (struct state){facts, state.count};
}
