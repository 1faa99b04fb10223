#include "solver/novelty.h"

enum { MOST_FEATURES = 512, RECENT_MOVES = 4, LONGEST_WAIT = 120, LONGEST_WAIT_ANYWHERE = 4 };

enum { WHERE_AWAY, WHERE_HELD, WHERE_HERE };

/* Those of a company's members that can be carried. */
struct entity_group {
    VEC_OF(int);
};

/* What can be true of a position besides its facts. */
enum feature {
    FEATURE_HELD,
    FEATURE_HERE,
    FEATURE_AWAY,
    FEATURE_RESET,
    FEATURE_GROUP,
    FEATURE_WAITED
};

struct features {
    uint64_t items[MOST_FEATURES];
    int count;
    uint64_t inventory; /* the same for the same things held */
    uint64_t numbers;   /* and for the same values of the story's numbers */
    uint64_t
        recent[COUNT_OF((struct recent_things){0}.entities)]; /* where each is, if it is close by */
};

static void add(struct features *features, uint64_t feature)
{
    if (features->count < MOST_FEATURES)
        features->items[features->count++] = feature;
}

static uint64_t feature_of(enum feature feature, int subject)
{
    return hash_mix(hash_mix(UINT64_MAX, feature), (uint64_t)subject);
}

int novelty_player(const struct simulator *sim)
{
    return ((const struct entity *)dict_get(&sim->analysis->entities, PERSON_PLAYER))->index;
}

int novelty_holder(const struct simulator *sim, struct state state, int cell)
{
    int fact = state_fact(state, cell);
    const struct cell *place = &sim->table.cells.items[cell];

    return fact ? sim->table.facts.items[fact].holder : place->first_holder;
}

/* A thing that can be carried is held, here or away. To know which room it was left in would make
 * every drop in every room a novelty. */
static uint64_t feature_of_place(const struct simulator *sim, const struct position *position,
                                 int cell, int player)
{
    const struct entity *entity = sim->table.cells.items[cell].entity;
    int holder = novelty_holder(sim, position->state, cell);
    const struct entity *room = holder >= 0 ? sim->analysis->entities.items[holder].value : NULL;

    if (holder == player)
        return feature_of(FEATURE_HELD, cell);
    if (!entity || !room || room->type != THING_ROOM ||
        (entity->index != player && !bits_have(sim->handled, entity->index)))
        return 0;
    if (entity->index == player)
        return feature_of(FEATURE_HERE, -1);
    return feature_of(holder == position->room ? FEATURE_HERE : FEATURE_AWAY, cell);
}

/* For each company of which no more has ever been got together: which of its things are held and
 * which lie here. If one lies here, making room in the hands for it counts too. */
static void add_groups(struct novelty_table *seen, uint64_t branch, int held,
                       struct features *features)
{
    for (int i = 0; i < seen->sim->analysis->groups.count; i++) {
        uint64_t feature = feature_of(FEATURE_GROUP, i);
        int gathered = 0;
        bool lying = false;
        EACH (entity, &seen->groups[i]) {
            gathered += seen->whereabouts[*entity] != WHERE_AWAY;
            lying |= seen->whereabouts[*entity] == WHERE_HERE;
            feature = hash_mix(feature, seen->whereabouts[*entity]);
        }
        if (!gathered || seen->groups[i].count < 2)
            continue;

        int *most =
            key_set_at(seen->arena, &seen->met, hash_mix(branch, feature_of(FEATURE_GROUP, i)));
        if (gathered < *most)
            continue;
        *most = gathered;
        add(features, hash_mix(feature, lying ? (uint64_t)held : 0));
    }
}

/* Notes whether a thing is held or lies here, and says whether it is held. */
static bool note_whereabouts(struct novelty_table *seen, const struct position *position, int cell)
{
    const struct simulator *sim = seen->sim;
    int entity = sim->table.cells.items[cell].entity->index;
    int holder = novelty_holder(sim, position->state, cell);

    seen->whereabouts[entity] = holder == seen->player ? WHERE_HELD : WHERE_AWAY;
    if (holder == position->room && bits_have(sim->handled, entity))
        seen->whereabouts[entity] = WHERE_HERE;
    return holder == seen->player;
}

/* Whether a cell's thing is held, or lies in a room where the player has just been. */
static bool is_close_by(const struct novelty_table *seen, const struct position *position, int cell)
{
    int holder = novelty_holder(seen->sim, position->state, cell);

    for (int i = 0; position && i < RECENT_MOVES; i++, position = position->from)
        if (holder == position->room)
            return true;
    return holder == seen->player;
}

static void list_features(struct novelty_table *seen, const struct position *position,
                          uint64_t branch, struct features *features)
{
    const struct simulator *sim = seen->sim;
    int held = 0;

    memset(seen->whereabouts, 0, (size_t)sim->analysis->entities.count);
    for (int i = 0; i < position->state.count; i++) {
        const struct cell *cell = &sim->table.cells.items[i];
        int fact = position->state.facts[i];
        bool place = cell->relevance == RELEVANCE_PLACE;
        if (place && cell->entity && note_whereabouts(seen, position, i)) {
            held++;
            features->inventory = hash_mix(features->inventory, (uint64_t)i);
        }
        for (int j = 0; place && cell->entity && j < COUNT_OF(features->recent); j++)
            if (seen->recent.entities[j] == cell->entity->index + 1 &&
                is_close_by(seen, position, i))
                features->recent[j] = hash_mix((uint64_t)i, (uint64_t)fact);
        if (cell->relevance < RELEVANCE_TIMERS || fact == state_fact(seen->origin, i))
            continue;

        uint64_t feature = place ? feature_of_place(sim, position, i, seen->player) : 0;
        if (!feature)
            feature =
                fact ? sim->table.facts.items[fact].coarse_hash : feature_of(FEATURE_RESET, i);
        if (!cell->entity && cell->initial.type == VALUE_NUMBER)
            features->numbers = hash_mix(features->numbers, feature);
        add(features, feature);
    }
    add_groups(seen, branch, held, features);
}

struct novelty_table novelty_begin(struct arena *arena, const struct simulator *sim,
                                   struct state origin, struct recent_things recent)
{
    const struct analysis *analysis = sim->analysis;
    struct novelty_table seen = {arena, sim, origin, recent, .player = novelty_player(sim)};

    seen.whereabouts = NEW_ARRAY(arena, unsigned char, analysis->entities.count);
    seen.groups = NEW_ARRAY(arena, struct entity_group, analysis->groups.count);
    for (int i = 0; i < analysis->groups.count; i++) {
        EACH (id, &analysis->groups.items[i]) {
            const struct entity *entity = dict_get(&analysis->entities, *id);
            if (bits_have(sim->handled, entity->index))
                PUSH(arena, &seen.groups[i], entity->index);
        }
    }
    return seen;
}

static bool is_fresh_wait(struct novelty_table *seen, const struct position *position,
                          uint64_t branch, uint64_t here)
{
    int waited = 0;

    if (!seen->sim->analysis->timed && !seen->sim->rolled)
        return false;
    for (; position && position->idle; position = position->from)
        waited++;
    return waited && waited <= LONGEST_WAIT &&
           key_set_add(seen->arena, &seen->met,
                       hash_mix(waited <= LONGEST_WAIT_ANYWHERE ? here : branch,
                                feature_of(FEATURE_WAITED, waited)));
}

enum novelty novelty_of(struct novelty_table *seen, const struct position *position,
                        uint64_t branch)
{
    struct features features = {.inventory = 1};
    uint64_t here = hash_mix(branch, (uint64_t)position->room);

    list_features(seen, position, branch, &features);

    uint64_t here_holding = hash_mix(here, features.inventory);
    bool new_room = key_set_add(seen->arena, &seen->met, here);
    bool new_fact = is_fresh_wait(seen, position, branch, here);
    bool new_recent = false;
    bool new_inventory = key_set_add(seen->arena, &seen->met, here_holding);
    for (int i = 0; i < features.count; i++) {
        new_fact |= key_set_add(seen->arena, &seen->met, hash_mix(here, features.items[i]));
        new_inventory |=
            key_set_add(seen->arena, &seen->met, hash_mix(here_holding, features.items[i]));
    }
    for (int i = 0; i < COUNT_OF(features.recent); i++)
        new_recent |= key_set_add(seen->arena, &seen->met,
                                  hash_mix(hash_mix(here, features.recent[i]), features.numbers));
    if (new_room || new_fact)
        return new_room ? NOVELTY_ROOM : NOVELTY_FACT;
    if (new_recent)
        return NOVELTY_RECENT;
    return new_inventory ? NOVELTY_INVENTORY : NOVELTY_NONE;
}
