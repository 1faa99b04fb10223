/* A position is reduced to a list of features, each of which is a hash: one for every cell that
 * differs from the origin, and one for every group of related things. A feature is new if its
 * combination with the branch and the room is not yet in the set. */
#include "solver/novelty.h"

enum { MOST_FEATURES = 512, RECENT_MOVES = 4, LONGEST_WAIT = 120, LONGEST_WAIT_ANYWHERE = 4 };

enum { WHERE_AWAY, WHERE_HELD, WHERE_HERE };

/* The kinds of feature other than a cell's fact. FEATURE_RESET is a cell that has gone back to
 * its initial value. */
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
    uint64_t inventory;             /* a hash of the things that are held */
    uint64_t numbers;               /* a hash of the story's numeric variables */
    uint64_t recent[RECENT_THINGS]; /* where each recent thing is, if it is close by */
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

/* A portable thing is only held, here or away. If the exact room counted, dropping anything in
 * any room would be a novelty. Returns 0 for a place that should be treated as an ordinary fact. */
static uint64_t feature_of_place(const struct simulator *sim, const struct position *position,
                                 int cell)
{
    int player = sim->analysis->player;
    const struct entity *entity = sim->table.cells.items[cell].entity;
    int holder = state_holder(&sim->table, position->state, cell);

    if (holder == player)
        return feature_of(FEATURE_HELD, cell);
    if (!entity || !entity_is_room(sim->analysis, holder) ||
        (entity->index != player && !bits_have(sim->handled, entity->index)))
        return 0;
    if (entity->index == player)
        return feature_of(FEATURE_HERE, -1);
    return feature_of(holder == position->room ? FEATURE_HERE : FEATURE_AWAY, cell);
}

/* Adds a feature for each group that has at least as many of its things at hand as ever before.
 * It tells which of them are held and which lie here. If any lies here, it also includes how
 * many things the player holds, so that freeing a hand counts as progress. */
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
    int holder = state_holder(&sim->table, position->state, cell);

    seen->whereabouts[entity] = holder == seen->sim->analysis->player ? WHERE_HELD : WHERE_AWAY;
    if (holder == position->room && bits_have(sim->handled, entity))
        seen->whereabouts[entity] = WHERE_HERE;
    return holder == seen->sim->analysis->player;
}

/* Whether a cell's thing is held, or lies in a room where the player has just been. */
static bool is_close_by(const struct novelty_table *seen, const struct position *position, int cell)
{
    int holder = state_holder(&seen->sim->table, position->state, cell);

    for (int i = 0; position && i < RECENT_MOVES; i++, position = position->from)
        if (holder == position->room)
            return true;
    return holder == seen->sim->analysis->player;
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
        for (int j = 0; place && cell->entity && j < RECENT_THINGS; j++)
            if (seen->recent.entities[j] == cell->entity->index + 1 &&
                is_close_by(seen, position, i))
                features->recent[j] = hash_mix((uint64_t)i, (uint64_t)fact);
        if (cell->relevance < RELEVANCE_TIMERS || fact == state_fact(seen->origin, i))
            continue;

        uint64_t feature = place ? feature_of_place(sim, position, i) : 0;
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
    struct novelty_table seen = {arena, sim, origin, recent, .met = {0}};

    seen.whereabouts = NEW_ARRAY(arena, unsigned char, analysis->entities.count);
    seen.groups = NEW_ARRAY(arena, struct ints, analysis->groups.count);
    for (int i = 0; i < analysis->groups.count; i++)
        EACH (id, &analysis->groups.items[i])
            if (bits_have(sim->handled, entity_index(analysis, *id)))
                PUSH(arena, &seen.groups[i], entity_index(analysis, *id));
    return seen;
}

static bool is_new(struct novelty_table *seen, uint64_t key)
{
    return key_set_add(seen->arena, &seen->met, key);
}

/* In a story where time or chance matters, waiting is a novelty for each new number of turns
 * waited in a row. Short waits count once in each room, and longer ones once in all. */
static bool is_fresh_wait(struct novelty_table *seen, const struct position *position,
                          uint64_t branch, uint64_t here)
{
    int waited = 0;

    if (!seen->sim->analysis->timed && !seen->sim->rolled)
        return false;
    for (; position && position->idle; position = position->from)
        waited++;
    return waited && waited <= LONGEST_WAIT &&
           is_new(seen, hash_mix(waited <= LONGEST_WAIT_ANYWHERE ? here : branch,
                                 feature_of(FEATURE_WAITED, waited)));
}

enum novelty novelty_of(struct novelty_table *seen, const struct position *position,
                        uint64_t branch)
{
    struct features features = {.inventory = 1};
    uint64_t here = hash_mix(branch, (uint64_t)position->room);

    list_features(seen, position, branch, &features);

    uint64_t here_holding = hash_mix(here, features.inventory);
    bool new_room = is_new(seen, here);
    bool new_fact = is_fresh_wait(seen, position, branch, here);
    bool new_recent = false;
    bool new_inventory = is_new(seen, here_holding);
    for (int i = 0; i < features.count; i++) {
        new_fact |= is_new(seen, hash_mix(here, features.items[i]));
        new_inventory |= is_new(seen, hash_mix(here_holding, features.items[i]));
    }
    for (int i = 0; i < RECENT_THINGS; i++)
        new_recent |= is_new(seen, hash_mix(hash_mix(here, features.recent[i]), features.numbers));
    if (new_room || new_fact)
        return new_room ? NOVELTY_ROOM : NOVELTY_FACT;
    if (new_recent)
        return NOVELTY_RECENT;
    return new_inventory ? NOVELTY_INVENTORY : NOVELTY_NONE;
}
