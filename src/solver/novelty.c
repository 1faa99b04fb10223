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
    return tally_mix(tally_mix(UINT64_MAX, feature), (uint64_t)subject);
}

int novelty_player(const struct bench *bench)
{
    return ((const struct member *)map_get(&bench->census->members, "player"))->index;
}

int novelty_holder(const struct bench *bench, struct state state, int cell)
{
    int fact = state_fact(state, cell);
    const struct cell *place = &bench->almanac.cells.items[cell];

    return fact ? bench->almanac.facts.items[fact].holder : place->first_holder;
}

/* A thing that can be carried is held, here or away. To know which room it was left in would make
 * every drop in every room a novelty. */
static uint64_t feature_of_place(const struct bench *bench, const struct position *position,
                                 int cell, int player)
{
    const struct member *member = bench->almanac.cells.items[cell].member;
    int holder = novelty_holder(bench, position->state, cell);
    const struct member *room = holder >= 0 ? bench->census->members.items[holder].value : NULL;

    if (holder == player)
        return feature_of(FEATURE_HELD, cell);
    if (!member || !room || room->sort != SORT_ROOM ||
        (member->index != player && !bits_have(bench->handled, member->index)))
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
    for (int i = 0; i < memory->bench->census->companies.count; i++) {
        uint64_t feature = feature_of(FEATURE_COMPANY, i);
        int about = 0;
        bool lying = false;
        EACH (member, &memory->companies[i]) {
            about += memory->whereabouts[*member] != WHERE_AWAY;
            lying |= memory->whereabouts[*member] == WHERE_HERE;
            feature = tally_mix(feature, memory->whereabouts[*member]);
        }
        if (!about || memory->companies[i].count < 2)
            continue;

        int *most = tally_at(memory->arena, &memory->met,
                             tally_mix(branch, feature_of(FEATURE_COMPANY, i)));
        if (about < *most)
            continue;
        *most = about;
        add(features, tally_mix(feature, lying ? (uint64_t)held : 0));
    }
}

/* Notes whether a thing is held or lies here, and says whether it is held. */
static bool note_whereabouts(struct memory *memory, const struct position *position, int cell)
{
    const struct bench *bench = memory->bench;
    int member = bench->almanac.cells.items[cell].member->index;
    int holder = novelty_holder(bench, position->state, cell);

    memory->whereabouts[member] = holder == memory->player ? WHERE_HELD : WHERE_AWAY;
    if (holder == position->room && bits_have(bench->handled, member))
        memory->whereabouts[member] = WHERE_HERE;
    return holder == memory->player;
}

/* Whether a cell's thing is held, or lies in a room where the player has just been. */
static bool is_close_by(const struct memory *memory, const struct position *position, int cell)
{
    int holder = novelty_holder(memory->bench, position->state, cell);

    for (int i = 0; position && i < RECENT_MOVES; i++, position = position->from)
        if (holder == position->room)
            return true;
    return holder == memory->player;
}

static void list_features(struct memory *memory, const struct position *position, uint64_t branch,
                          struct features *features)
{
    const struct bench *bench = memory->bench;
    int held = 0;

    memset(memory->whereabouts, 0, (size_t)bench->census->members.count);
    for (int i = 0; i < position->state.count; i++) {
        const struct cell *cell = &bench->almanac.cells.items[i];
        int fact = position->state.facts[i];
        bool place = cell->bearing == BEARING_PLACE;
        if (place && cell->member && note_whereabouts(memory, position, i)) {
            held++;
            features->hands = tally_mix(features->hands, (uint64_t)i);
        }
        for (int j = 0; place && cell->member && j < COUNT_OF(features->finds); j++)
            if (memory->finds.members[j] == cell->member->index + 1 &&
                is_close_by(memory, position, i))
                features->finds[j] = tally_mix((uint64_t)i, (uint64_t)fact);
        if (cell->bearing < BEARING_TIMERS || fact == state_fact(memory->origin, i))
            continue;

        uint64_t feature = place ? feature_of_place(bench, position, i, memory->player) : 0;
        if (!feature)
            feature = fact ? bench->almanac.facts.items[fact].gist : feature_of(FEATURE_RESET, i);
        if (!cell->member && cell->initial.type == VALUE_NUMBER)
            features->numbers = tally_mix(features->numbers, feature);
        add(features, feature);
    }
    add_companies(memory, branch, held, features);
}

struct memory novelty_begin(struct arena *arena, const struct bench *bench, struct state origin,
                            struct finds finds)
{
    const struct census *census = bench->census;
    struct memory memory = {arena, bench, origin, finds, .player = novelty_player(bench)};

    memory.whereabouts = NEW_ARRAY(arena, unsigned char, census->members.count);
    memory.companies = NEW_ARRAY(arena, struct company, census->companies.count);
    for (int i = 0; i < census->companies.count; i++) {
        EACH (id, &census->companies.items[i]) {
            const struct member *member = map_get(&census->members, *id);
            if (bits_have(bench->handled, member->index))
                PUSH(arena, &memory.companies[i], member->index);
        }
    }
    return memory;
}

static bool is_fresh_wait(struct memory *memory, const struct position *position, uint64_t branch,
                          uint64_t here)
{
    int waited = 0;

    if (!memory->bench->census->timed && !memory->bench->rolled)
        return false;
    for (; position && position->idle; position = position->from)
        waited++;
    return waited && waited <= LONGEST_WAIT &&
           tally_add(memory->arena, &memory->met,
                     tally_mix(waited <= LONGEST_WAIT_ANYWHERE ? here : branch,
                               feature_of(FEATURE_WAITED, waited)));
}

enum novelty novelty_of(struct memory *memory, const struct position *position, uint64_t branch)
{
    struct features features = {.hands = 1};
    uint64_t here = tally_mix(branch, (uint64_t)position->room);

    list_features(memory, position, branch, &features);

    uint64_t laden = tally_mix(here, features.hands);
    bool new_room = tally_add(memory->arena, &memory->met, here);
    bool new_fact = is_fresh_wait(memory, position, branch, here);
    bool focus = false;
    bool faint = tally_add(memory->arena, &memory->met, laden);
    for (int i = 0; i < features.count; i++) {
        new_fact |= tally_add(memory->arena, &memory->met, tally_mix(here, features.items[i]));
        faint |= tally_add(memory->arena, &memory->met, tally_mix(laden, features.items[i]));
    }
    for (int i = 0; i < COUNT_OF(features.finds); i++)
        focus |= tally_add(memory->arena, &memory->met,
                           tally_mix(tally_mix(here, features.finds[i]), features.numbers));
    if (new_room || new_fact)
        return new_room ? NOVELTY_ROOM : NOVELTY_FACT;
    if (focus)
        return NOVELTY_FOCUS;
    return faint ? NOVELTY_FAINT : NOVELTY_NONE;
}
