#include "solver/novelty.h"

enum { MOST_FEATURES = 512, RECENT_MOVES = 4, LONGEST_WAIT = 120, LONGEST_WAIT_ANYWHERE = 4 };

enum { WHERE_AWAY, WHERE_HELD, WHERE_HERE };

/* Those of a company's members that can be carried. */
struct company {
    VEC_OF(int);
};

/* What can be true of a position besides its facts. */
enum feature {
    FEATURE_HELD,
    FEATURE_HERE,
    FEATURE_AWAY,
    FEATURE_RESET,
    FEATURE_COMPANY,
    FEATURE_WAITED
};

struct features {
    uint64_t items[MOST_FEATURES];
    int count;
    uint64_t hands;   /* the same for the same things held */
    uint64_t numbers; /* and for the same values of the story's numbers */
    uint64_t finds[COUNT_OF((struct finds){0}.members)]; /* where each is, if it is close by */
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
    return ((const struct indexed_thing *)dict_get(&sim->analysis->members, PERSON_PLAYER))->index;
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
    const struct indexed_thing *member = sim->table.cells.items[cell].member;
    int holder = novelty_holder(sim, position->state, cell);
    const struct indexed_thing *room =
        holder >= 0 ? sim->analysis->members.items[holder].value : NULL;

    if (holder == player)
        return feature_of(FEATURE_HELD, cell);
    if (!member || !room || room->type != THING_ROOM ||
        (member->index != player && !bits_have(sim->handled, member->index)))
        return 0;
    if (member->index == player)
        return feature_of(FEATURE_HERE, -1);
    return feature_of(holder == position->room ? FEATURE_HERE : FEATURE_AWAY, cell);
}

/* For each company of which no more has ever been got together: which of its things are held and
 * which lie here. If one lies here, making room in the hands for it counts too. */
static void add_companies(struct memory *memory, uint64_t branch, int held,
                          struct features *features)
{
    for (int i = 0; i < memory->sim->analysis->companies.count; i++) {
        uint64_t feature = feature_of(FEATURE_COMPANY, i);
        int about = 0;
        bool lying = false;
        EACH (member, &memory->companies[i]) {
            about += memory->whereabouts[*member] != WHERE_AWAY;
            lying |= memory->whereabouts[*member] == WHERE_HERE;
            feature = hash_mix(feature, memory->whereabouts[*member]);
        }
        if (!about || memory->companies[i].count < 2)
            continue;

        int *most = key_set_at(memory->arena, &memory->met,
                               hash_mix(branch, feature_of(FEATURE_COMPANY, i)));
        if (about < *most)
            continue;
        *most = about;
        add(features, hash_mix(feature, lying ? (uint64_t)held : 0));
    }
}

/* Notes whether a thing is held or lies here, and says whether it is held. */
static bool note_whereabouts(struct memory *memory, const struct position *position, int cell)
{
    const struct simulator *sim = memory->sim;
    int member = sim->table.cells.items[cell].member->index;
    int holder = novelty_holder(sim, position->state, cell);

    memory->whereabouts[member] = holder == memory->player ? WHERE_HELD : WHERE_AWAY;
    if (holder == position->room && bits_have(sim->handled, member))
        memory->whereabouts[member] = WHERE_HERE;
    return holder == memory->player;
}

/* Whether a cell's thing is held, or lies in a room where the player has just been. */
static bool is_close_by(const struct memory *memory, const struct position *position, int cell)
{
    int holder = novelty_holder(memory->sim, position->state, cell);

    for (int i = 0; position && i < RECENT_MOVES; i++, position = position->from)
        if (holder == position->room)
            return true;
    return holder == memory->player;
}

static void list_features(struct memory *memory, const struct position *position, uint64_t branch,
                          struct features *features)
{
    const struct simulator *sim = memory->sim;
    int held = 0;

    memset(memory->whereabouts, 0, (size_t)sim->analysis->members.count);
    for (int i = 0; i < position->state.count; i++) {
        const struct cell *cell = &sim->table.cells.items[i];
        int fact = position->state.facts[i];
        bool place = cell->relevance == RELEVANCE_PLACE;
        if (place && cell->member && note_whereabouts(memory, position, i)) {
            held++;
            features->hands = hash_mix(features->hands, (uint64_t)i);
        }
        for (int j = 0; place && cell->member && j < COUNT_OF(features->finds); j++)
            if (memory->finds.members[j] == cell->member->index + 1 &&
                is_close_by(memory, position, i))
                features->finds[j] = hash_mix((uint64_t)i, (uint64_t)fact);
        if (cell->relevance < RELEVANCE_TIMERS || fact == state_fact(memory->origin, i))
            continue;

        uint64_t feature = place ? feature_of_place(sim, position, i, memory->player) : 0;
        if (!feature)
            feature =
                fact ? sim->table.facts.items[fact].coarse_hash : feature_of(FEATURE_RESET, i);
        if (!cell->member && cell->initial.type == VALUE_NUMBER)
            features->numbers = hash_mix(features->numbers, feature);
        add(features, feature);
    }
    add_companies(memory, branch, held, features);
}

struct memory novelty_begin(struct arena *arena, const struct simulator *sim, struct state origin,
                            struct finds finds)
{
    const struct analysis *analysis = sim->analysis;
    struct memory memory = {arena, sim, origin, finds, .player = novelty_player(sim)};

    memory.whereabouts = NEW_ARRAY(arena, unsigned char, analysis->members.count);
    memory.companies = NEW_ARRAY(arena, struct company, analysis->companies.count);
    for (int i = 0; i < analysis->companies.count; i++) {
        EACH (id, &analysis->companies.items[i]) {
            const struct indexed_thing *member = dict_get(&analysis->members, *id);
            if (bits_have(sim->handled, member->index))
                PUSH(arena, &memory.companies[i], member->index);
        }
    }
    return memory;
}

static bool is_fresh_wait(struct memory *memory, const struct position *position, uint64_t branch,
                          uint64_t here)
{
    int waited = 0;

    if (!memory->sim->analysis->timed && !memory->sim->rolled)
        return false;
    for (; position && position->idle; position = position->from)
        waited++;
    return waited && waited <= LONGEST_WAIT &&
           key_set_add(memory->arena, &memory->met,
                       hash_mix(waited <= LONGEST_WAIT_ANYWHERE ? here : branch,
                                feature_of(FEATURE_WAITED, waited)));
}

enum novelty novelty_of(struct memory *memory, const struct position *position, uint64_t branch)
{
    struct features features = {.hands = 1};
    uint64_t here = hash_mix(branch, (uint64_t)position->room);

    list_features(memory, position, branch, &features);

    uint64_t laden = hash_mix(here, features.hands);
    bool new_room = key_set_add(memory->arena, &memory->met, here);
    bool new_fact = is_fresh_wait(memory, position, branch, here);
    bool focus = false;
    bool faint = key_set_add(memory->arena, &memory->met, laden);
    for (int i = 0; i < features.count; i++) {
        new_fact |= key_set_add(memory->arena, &memory->met, hash_mix(here, features.items[i]));
        faint |= key_set_add(memory->arena, &memory->met, hash_mix(laden, features.items[i]));
    }
    for (int i = 0; i < COUNT_OF(features.finds); i++)
        focus |= key_set_add(memory->arena, &memory->met,
                             hash_mix(hash_mix(here, features.finds[i]), features.numbers));
    if (new_room || new_fact)
        return new_room ? NOVELTY_ROOM : NOVELTY_FACT;
    if (focus)
        return NOVELTY_FOCUS;
    return faint ? NOVELTY_FAINT : NOVELTY_NONE;
}
