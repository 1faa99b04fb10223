/* The search avoids losses, as a careful player would. A loss is using a thing up, lowering the
 * score, changing a number that may be counting mistakes, or being unable to get back home.
 *
 * The first gain found whose own move is not a loss and is not among the avoided gains ends the
 * search. Any other gain is deferred, and the search continues past it to see what it leads to.
 * If the budget runs out, one of the deferred gains is chosen at random, by weight. */
#include "solver/next_gain_search.h"

/* The bits of a set of gains: for each entity, one for being seen or entered and one for being
 * held; then one for each snippet. HOMING_BUDGET is how many positions can_get_home() may
 * explore. */
enum { GAINS_AN_ENTITY = 2, HOMING_BUDGET = 700 };

/* A loss is identified by a hash. These two stand for the losses that involve no thing. */
enum { LOSS_OF_COUNT = 2, LOSS_OF_WAY_HOME = 3 };
/* The weights of deferred gains: one that loses a thing or points, one that is avoided or
 * changes a number, and one with no way home. */
enum { WEIGHT_OF_LOSS = 1, WEIGHT_OF_SUSPECT = 5, WEIGHT_OF_ONE_WAY = 10 };

/* Positions wait in one of these queues, chosen by queue_for(). The first three are served
 * strictly in order. When they are empty the last three take turns, since any of them could go
 * on for very long. */
enum queue_kind {
    QUEUE_HOMING,    /* a new room, while looking for the way home */
    QUEUE_CLEAN,     /* a new room or fact, with no loss on the way */
    QUEUE_NEW_ROOM,  /* a new room, after a loss */
    QUEUE_COSTLY,    /* a new fact, after losing things or points */
    QUEUE_RECENT,    /* a new fact or NOVELTY_RECENT, with no things or points lost */
    QUEUE_INVENTORY, /* any other novelty */
    QUEUE_COUNT
};

struct gain_node {
    struct checkpoint at;
    uint64_t branch;  /* a hash of the losses on the way, or 0 if there are none */
    bool lost_things; /* some of them were of things or points */
};

struct gain_queue {
    VEC_OF(struct gain_node);
    int next;
};

struct gain_search {
    struct simulator *sim;
    const struct gain_options *options;
    struct arena *arena;
    struct novelty_table seen;
    struct gain_queue queues[QUEUE_COUNT];
    bool homing; /* the goal is to get home, and not to make a gain */
    int budget, turn;

    struct checkpoint found;
    struct checkpoint fallback; /* the deferred gain that is chosen so far */
    int deferred_weight;
};

int gain_count(const struct simulator *sim)
{
    return GAINS_AN_ENTITY * sim->analysis->entities.count + sim->analysis->snippets.count;
}

static unsigned char *copy_gains(const struct simulator *sim, struct arena *arena,
                                 const unsigned char *gains)
{
    size_t size = bits_size(gain_count(sim));
    unsigned char *copy = arena_alloc(arena, 1, size);

    return gains ? memcpy(copy, gains, size) : copy;
}

/* A checkpoint shares its set of gains with the one before, until it has a gain to add. */
static void add_gain(struct simulator *sim, struct arena *arena, struct checkpoint *checkpoint,
                     int gain)
{
    if (bits_have(checkpoint->gains, gain))
        return;

    unsigned char *gains = copy_gains(sim, arena, checkpoint->gains);
    bits_set(gains, gain);
    checkpoint->gains = gains;
    checkpoint->gain = checkpoint->gain < 0 ? gain : checkpoint->gain;
}

/* Whether a thing that has been held at some time has gone off-stage, or to a room where the
 * player neither is nor has just been. */
static bool is_lost(const struct simulator *sim, const struct position *position,
                    const struct entity *entity, int holder)
{
    return position->from && bits_have(sim->handled, entity->index) &&
           (holder < 0 || (entity_is_room(sim->analysis, holder) && holder != position->room &&
                           holder != position->from->room));
}

/* Adds the gains of the checkpoint's last move. If that move lost a thing or points, returns a
 * hash of what it lost and what else it moved. Otherwise returns 0. */
static uint64_t add_gains(struct simulator *sim, struct arena *arena, struct checkpoint *checkpoint,
                          struct state before)
{
    const struct position *position = checkpoint->position;
    uint64_t loss = position->from && position->score < position->from->score;
    uint64_t also_moved = 0;

    checkpoint->gain = -1;
    if (position->room >= 0)
        add_gain(sim, arena, checkpoint, GAINS_AN_ENTITY * position->room);
    for (int i = 0; i < position->state.count; i++) {
        const struct cell *cell = &sim->table.cells.items[i];
        if (!cell->entity || position->state.facts[i] == state_fact(before, i))
            continue;

        int gain = GAINS_AN_ENTITY * cell->entity->index;
        int holder = state_holder(&sim->table, position->state, i);
        if (cell->relevance == RELEVANCE_SEEN && cell->entity->type != THING_ROOM)
            add_gain(sim, arena, checkpoint, gain);
        if (cell->relevance == RELEVANCE_PLACE && holder == sim->analysis->player &&
            !bits_have(checkpoint->gains, gain + 1)) {
            int *recent = checkpoint->recent.entities;
            memmove(recent + 1, recent, sizeof checkpoint->recent - sizeof *recent);
            recent[0] = cell->entity->index + 1;
            add_gain(sim, arena, checkpoint, gain + 1);
        }
        if (cell->relevance == RELEVANCE_PLACE && is_lost(sim, position, cell->entity, holder))
            loss = hash_mix(loss, (uint64_t)i);
        else if (cell->relevance == RELEVANCE_PLACE && cell->entity->type == THING_PLAIN)
            also_moved = hash_mix(also_moved, (uint64_t)i);
    }
    if (!position->idle)
        EACH (snippet, &position->snippets)
            add_gain(sim, arena, checkpoint,
                     GAINS_AN_ENTITY * sim->analysis->entities.count + *snippet);
    return loss ? hash_mix(loss, also_moved) : 0;
}

struct checkpoint gain_first_checkpoint(struct simulator *sim, struct arena *arena,
                                        const struct position *start)
{
    struct checkpoint checkpoint = {start, copy_gains(sim, arena, NULL), start->score,
                                    .home = start->room};

    add_gains(sim, arena, &checkpoint, (struct state){0});
    checkpoint.gain = -1;
    return checkpoint;
}

bool gain_is_loss(struct simulator *sim, struct arena *arena, const struct position *position)
{
    struct checkpoint step = {.position = position, .gains = copy_gains(sim, arena, NULL)};

    return add_gains(sim, arena, &step, position->from->state) != 0;
}

static void run(struct gain_search *search, const struct checkpoint *from);

/* Whether the player could win from here, or get home without dropping anything. This runs a
 * small search of its own, and half of its cost comes out of the main budget. */
static bool can_get_home(struct gain_search *search, const struct checkpoint *from)
{
    struct arena arena = {0};
    struct gain_search homing = {search->sim, search->options, &arena, .homing = true,
                                 .budget = HOMING_BUDGET};

    if (from->position->room == from->home && from->position->from->room == from->home)
        return true;
    run(&homing, from);
    search->budget -= (HOMING_BUDGET - homing.budget) / 2;
    arena_free(&arena);
    return homing.found.position != NULL;
}

/* Each loss sets a few bits of `branch`, so the order of the losses makes no difference. */
static void add_loss(struct gain_node *node, uint64_t loss)
{
    node->at.costly |= loss != 0;
    if (loss)
        node->branch |= hash_mix(loss, 0) & hash_mix(loss, 1) & hash_mix(loss, 2);
}

/* Weighted reservoir sampling: each deferred gain ends as the fallback with a probability in
 * proportion to its weight. */
static void defer_gain(struct gain_search *search, struct gain_node *node, uint64_t loss,
                       int weight)
{
    add_loss(node, loss);
    search->deferred_weight += weight;
    if (sim_random(search->sim, search->deferred_weight) < weight)
        search->fallback = node->at;
}

/* Whether any gain that is in `after` but not in `before` is to be avoided. */
static bool is_avoided(const struct gain_search *search, const unsigned char *before,
                       const unsigned char *after)
{
    for (size_t i = 0; before != after && i < bits_size(gain_count(search->sim)); i++)
        if (after[i] & ~before[i] & search->options->avoided[i])
            return true;
    return false;
}

/* Decides whether a node's last move ends the search, makes a deferred gain, or is only a step. */
static void evaluate(struct gain_search *search, struct gain_node *node)
{
    struct checkpoint *at = &node->at;
    const unsigned char *before = at->gains;
    uint64_t loss = add_gains(search->sim, search->arena, at, at->position->from->state);
    bool scored = at->position->score > at->best_score;

    node->lost_things |= loss != 0;
    /* A number that goes up or down may be counting mistakes. */
    if (at->position->changed_number && !loss && !scored &&
        (at->gain < 0 || at->gain >= GAINS_AN_ENTITY * search->sim->analysis->entities.count))
        loss = LOSS_OF_COUNT;
    at->best_score = scored ? at->position->score : at->best_score;
    if (at->gain < 0 && !scored) {
        add_loss(node, loss);
    } else if (loss || is_avoided(search, before, at->gains)) {
        defer_gain(search, node, loss ? loss : hash_mix(0, (uint64_t)at->gain),
                   loss && loss != LOSS_OF_COUNT ? WEIGHT_OF_LOSS : WEIGHT_OF_SUSPECT);
    } else if (can_get_home(search, at)) {
        search->found = *at;
    } else {
        int home = at->home;
        at->home = at->position->room;
        defer_gain(search, node, LOSS_OF_WAY_HOME, WEIGHT_OF_ONE_WAY);
        at->home = home;
    }
}

static enum queue_kind queue_for(const struct gain_search *search, const struct gain_node *node,
                                 enum novelty novelty)
{
    if (novelty == NOVELTY_ROOM && search->homing)
        return QUEUE_HOMING;
    if (novelty <= NOVELTY_FACT && !node->branch)
        return QUEUE_CLEAN;
    if (novelty == NOVELTY_ROOM)
        return QUEUE_NEW_ROOM;
    if (novelty <= NOVELTY_RECENT && !node->lost_things)
        return QUEUE_RECENT;
    return novelty == NOVELTY_FACT ? QUEUE_COSTLY : QUEUE_INVENTORY;
}

static void enqueue(struct gain_search *search, struct gain_node node)
{
    enum novelty novelty = novelty_of(&search->seen, node.at.position, node.branch);
    struct gain_queue *queue = &search->queues[queue_for(search, &node, novelty)];

    if (novelty != NOVELTY_NONE)
        PUSH(search->arena, queue, node);
}

static bool take_from(struct gain_queue *queue, struct gain_node *node)
{
    if (queue->next == queue->count)
        return false;
    *node = queue->items[queue->next++];
    return true;
}

/* See enum queue_kind for the order. */
static bool dequeue(struct gain_search *search, struct gain_node *node)
{
    static const enum queue_kind turns[] = {QUEUE_RECENT, QUEUE_COSTLY, QUEUE_RECENT, QUEUE_RECENT,
                                            QUEUE_INVENTORY};

    for (int kind = 0; kind < QUEUE_COSTLY; kind++)
        if (take_from(&search->queues[kind], node))
            return true;
    for (int i = 0; i < COUNT_OF(turns); i++)
        if (take_from(&search->queues[turns[search->turn++ % COUNT_OF(turns)]], node))
            return true;
    return false;
}

static int things_moved(const struct simulator *sim, const struct position *position)
{
    int moved = 0;

    for (int i = 0; i < position->state.count; i++)
        moved += sim->table.cells.items[i].relevance == RELEVANCE_PLACE &&
                 position->state.facts[i] != state_fact(position->from->state, i);
    return moved;
}

/* Sorts positions by how many things their move displaced, most first, and breaks ties at
 * random. Of two ways through a door, that prefers the one that also leaves something behind. */
static void put_in_order(struct gain_search *search, struct positions *next)
{
    enum { TIES = 100 };
    int *ranks = NEW_ARRAY(search->arena, int, next->count);

    for (int i = 0; i < next->count; i++) {
        struct position *position = next->items[i];
        int rank = TIES * things_moved(search->sim, position) + sim_random(search->sim, TIES);
        int at = i;
        for (; at > 0 && ranks[at - 1] < rank; at--) {
            ranks[at] = ranks[at - 1];
            next->items[at] = next->items[at - 1];
        }
        ranks[at] = rank;
        next->items[at] = position;
    }
}

/* The gains made so far, plus all that any move in `next` would make without a loss. */
static const unsigned char *rival_gains_of(struct gain_search *search, struct checkpoint from,
                                           const struct positions *next)
{
    EACH (position, next) {
        struct checkpoint rival = from;
        rival.position = *position;
        if (!add_gains(search->sim, search->arena, &rival, rival.position->from->state) &&
            rival.position->status == GAME_PLAYING && !rival.position->changed_number)
            from.gains = rival.gains;
    }
    return from.gains;
}

static bool is_goal(const struct gain_search *search, const struct position *position, int home)
{
    return position->status == GAME_WON ||
           (search->homing && position->status == GAME_PLAYING && position->room == home);
}

/* Whether its last move left behind a thing that was held. */
static bool drops_something(const struct simulator *sim, const struct position *position)
{
    for (int i = 0; i < position->state.count; i++)
        if (sim->table.cells.items[i].relevance == RELEVANCE_PLACE &&
            state_holder(&sim->table, position->state, i) == position->from->room &&
            state_holder(&sim->table, position->from->state, i) == sim->analysis->player)
            return true;
    return false;
}

static void expand(struct gain_search *search, struct gain_node from)
{
    bool wide = !search->homing && sim_random(search->sim, search->options->wide_one_in) == 0;
    struct positions next = sim_expand(search->sim, search->arena, from.at.position,
                                       wide ? BREADTH_WIDE : BREADTH_LIKELY);

    EACH (position, &next) {
        if (is_goal(search, *position, from.at.home)) {
            search->found = from.at;
            search->found.position = *position;
            return;
        }
    }
    put_in_order(search, &next);
    for (int i = 0; i < next.count && !search->found.position; i++) {
        struct gain_node node = from;
        node.at.position = next.items[i];
        if (node.at.position->status == GAME_LOST ||
            (search->homing && drops_something(search->sim, node.at.position)))
            continue;
        if (!search->homing)
            evaluate(search, &node);
        enqueue(search, node);
    }
    if (search->found.position)
        search->found.rival_gains = rival_gains_of(search, from.at, &next);
}

static void run(struct gain_search *search, const struct checkpoint *from)
{
    struct gain_node node = {.at = *from};

    node.at.costly = false;
    node.at.rival_gains = NULL;
    search->seen = novelty_begin(search->arena, search->sim, from->position->state, from->recent);
    enqueue(search, node);
    while (!search->found.position && search->budget-- > 0 &&
           search->arena->held < search->sim->options.memory / 4 &&
           sim_time_used(search->sim) < search->options->until && dequeue(search, &node))
        expand(search, node);
}

/* Replays the path from `at` to `goal` without one of its steps. Returns a checkpoint with no
 * position unless that reaches the same room, gain and status, with at least the same score. */
static struct checkpoint without_step(struct gain_search *search, struct checkpoint at,
                                      const struct checkpoint *goal, int skipped)
{
    struct positions path = sim_path(search->arena, at.position, goal->position);

    at.costly = at.home != goal->home;
    for (int i = 0; i < path.count && at.position; i++) {
        const struct position *before = at.position;
        if (i == skipped)
            continue;
        at.position = before->status
                          ? NULL
                          : sim_try(search->sim, search->arena, before, &path.items[i]->move);
        if (at.position)
            at.costly |= add_gains(search->sim, search->arena, &at, before->state) ||
                         at.position->changed_number;
    }
    if (!at.position || at.position->status != goal->position->status ||
        at.position->room != goal->position->room || at.position->score < goal->position->score ||
        (goal->gain >= 0 && !bits_have(at.gains, goal->gain)))
        return (struct checkpoint){0};
    return (struct checkpoint){at.position, at.gains,  goal->best_score, goal->home,
                               goal->gain,  at.costly, at.recent,        goal->rival_gains};
}

/* Drops from the path each step that lost something and was not needed for the gain. */
static struct checkpoint remove_losses(struct gain_search *search, const struct checkpoint *from,
                                       struct checkpoint found)
{
    struct positions path = sim_path(search->arena, from->position, found.position);

    for (int i = path.count - 2; i >= 0 && found.costly; i--) {
        if (!gain_is_loss(search->sim, search->arena, path.items[i]))
            continue;

        struct checkpoint shorter = without_step(search, *from, &found, i);
        found = shorter.position ? shorter : found;
    }
    return found;
}

struct checkpoint gain_search(struct simulator *sim, struct arena *arena,
                              const struct checkpoint *from, const struct gain_options *options)
{
    struct arena scratch = {0};
    struct gain_search search = {sim, options, &scratch, .budget = options->budget};

    run(&search, from);

    struct checkpoint next = search.found.position ? search.found : search.fallback;
    if (next.position) {
        next = remove_losses(&search, from, next);
        next.position = sim_keep(arena, next.position, from->position);
        next.gains = copy_gains(sim, arena, next.gains);
        next.rival_gains = copy_gains(sim, arena, next.rival_gains);
    }
    arena_free(&scratch);
    return next;
}
