/* A sweep plays as a careful player does. It takes no gain that uses a thing up, or from which it
 * cannot get home, while there is any other; it goes on through such steps, to see what they buy.
 */
#include "solver/next_gain_search.h"

/* Each member has a mark for being seen or entered, and one for being held. Snippets come after. */
enum { MARKS_A_MEMBER = 2, HOMING_PATIENCE = 700 };

/* Losses that are of no thing. */
enum { MISCOUNT = 2, STRANDED = 3 };
enum { WEIGHT_OF_LOSS = 1, WEIGHT_OF_DOUBT = 5, WEIGHT_OF_STRANDING = 10 };

/* The queues, in the order in which they are served. Scouting is a quick look round after a loss.
 */
enum line {
    LINE_URGENT,
    LINE_CLEAN,
    LINE_SCOUTING,
    LINE_COSTLY,
    LINE_FOCUS,
    LINE_FAINT,
    LINE_COUNT
};

struct lead {
    struct checkpoint at;
    uint64_t branch; /* stands for the losses on the way, and is 0 with none */
    bool poorer;     /* some of them were of things */
};

struct queue {
    VEC_OF(struct lead);
    int next;
};

struct gain_search {
    struct simulator *sim;
    const struct sweep_orders *orders;
    struct arena *arena;
    struct memory memory;
    struct queue queues[LINE_COUNT];
    bool homing;
    int patience, turn;

    struct checkpoint found;
    struct checkpoint fallback; /* one of the gains that were passed over */
    int passed_over;
};

int sweep_mark_count(const struct simulator *sim)
{
    return MARKS_A_MEMBER * sim->analysis->members.count + sim->analysis->snippets.count;
}

static unsigned char *copy_marks(const struct simulator *sim, struct arena *arena,
                                 const unsigned char *marks)
{
    size_t size = bits_size(sweep_mark_count(sim));
    unsigned char *copy = arena_alloc(arena, 1, size);

    return marks ? memcpy(copy, marks, size) : copy;
}

/* Marks are shared with the foothold before, until there is one to add. */
static void earn(struct simulator *sim, struct arena *arena, struct checkpoint *checkpoint,
                 int mark)
{
    if (bits_have(checkpoint->marks, mark))
        return;

    unsigned char *marks = copy_marks(sim, arena, checkpoint->marks);
    bits_set(marks, mark);
    checkpoint->marks = marks;
    checkpoint->gain = checkpoint->gain < 0 ? mark : checkpoint->gain;
}

/* It could be carried, and has gone off-stage or to a room far away. */
static bool is_lost(const struct simulator *sim, const struct position *position,
                    const struct indexed_thing *member, int holder)
{
    const struct indexed_thing *place =
        holder < 0 ? NULL : sim->analysis->members.items[holder].value;

    return position->from && bits_have(sim->handled, member->index) &&
           (!place || (place->type == THING_ROOM && holder != position->room &&
                       holder != position->from->room));
}

/* Adds what its last move has earned, and returns a key for what that lost and what else it
 * moved by doing so; or 0. */
static uint64_t reckon(struct simulator *sim, struct arena *arena, struct checkpoint *checkpoint,
                       struct state before)
{
    const struct position *position = checkpoint->position;
    int player = novelty_player(sim);
    uint64_t loss = position->from && position->score < position->from->score;
    uint64_t stirred = 0;

    checkpoint->gain = -1;
    if (position->room >= 0)
        earn(sim, arena, checkpoint, MARKS_A_MEMBER * position->room);
    for (int i = 0; i < position->state.count; i++) {
        const struct cell *cell = &sim->table.cells.items[i];
        if (!cell->member || position->state.facts[i] == state_fact(before, i))
            continue;

        int mark = MARKS_A_MEMBER * cell->member->index;
        int holder = novelty_holder(sim, position->state, i);
        if (cell->relevance == RELEVANCE_SEEN && cell->member->type != THING_ROOM)
            earn(sim, arena, checkpoint, mark);
        if (cell->relevance == RELEVANCE_PLACE && holder == player &&
            !bits_have(checkpoint->marks, mark + 1)) {
            int *finds = checkpoint->finds.members;
            memmove(finds + 1, finds, sizeof checkpoint->finds - sizeof *finds);
            finds[0] = cell->member->index + 1;
            earn(sim, arena, checkpoint, mark + 1);
        }
        if (cell->relevance == RELEVANCE_PLACE && is_lost(sim, position, cell->member, holder))
            loss = hash_mix(loss, (uint64_t)i);
        else if (cell->relevance == RELEVANCE_PLACE && cell->member->type == THING_PLAIN)
            stirred = hash_mix(stirred, (uint64_t)i);
    }
    if (!position->idle)
        EACH (snippet, &position->snippets)
            earn(sim, arena, checkpoint, MARKS_A_MEMBER * sim->analysis->members.count + *snippet);
    return loss ? hash_mix(loss, stirred) : 0;
}

struct checkpoint sweep_begin(struct simulator *sim, struct arena *arena,
                              const struct position *start)
{
    struct checkpoint checkpoint = {start, copy_marks(sim, arena, NULL), start->score,
                                    .home = start->room};

    reckon(sim, arena, &checkpoint, (struct state){0});
    checkpoint.gain = -1;
    return checkpoint;
}

bool sweep_is_loss(struct simulator *sim, struct arena *arena, const struct position *position)
{
    struct checkpoint step = {.position = position, .marks = copy_marks(sim, arena, NULL)};

    return reckon(sim, arena, &step, position->from->state) != 0;
}

static void run(struct gain_search *search, const struct checkpoint *from);

/* Whether the player could win from here, or get home without putting anything down. The effort is
 * charged to the sweep. */
static bool can_get_home(struct gain_search *search, const struct checkpoint *from)
{
    struct arena arena = {0};
    struct gain_search homing = {search->sim, search->orders, &arena, .homing = true,
                                 .patience = HOMING_PATIENCE};

    if (from->position->room == from->home && from->position->from->room == from->home)
        return true;
    run(&homing, from);
    search->patience -= (HOMING_PATIENCE - homing.patience) / 2;
    arena_free(&arena);
    return homing.found.position != NULL;
}

/* Losses make the same branch in whatever order they come. */
static void suffer(struct lead *lead, uint64_t loss)
{
    lead->at.costly |= loss != 0;
    if (loss)
        lead->branch |= hash_mix(loss, 0) & hash_mix(loss, 1) & hash_mix(loss, 2);
}

/* The chance that a gain is the one fallen back on goes by its weight. */
static void pass_over(struct gain_search *search, struct lead *lead, uint64_t loss, int weight)
{
    suffer(lead, loss);
    search->passed_over += weight;
    if (sim_random(search->sim, search->passed_over) < weight)
        search->fallback = lead->at;
}

/* Whether the last move earned a mark that is shunned. */
static bool is_shunned(const struct gain_search *search, const unsigned char *before,
                       const unsigned char *after)
{
    for (size_t i = 0; before != after && i < bits_size(sweep_mark_count(search->sim)); i++)
        if (after[i] & ~before[i] & search->orders->shunned[i])
            return true;
    return false;
}

static void judge(struct gain_search *search, struct lead *lead)
{
    struct checkpoint *at = &lead->at;
    const unsigned char *before = at->marks;
    uint64_t loss = reckon(search->sim, search->arena, at, at->position->from->state);
    bool richer = at->position->score > at->best_score;

    lead->poorer |= loss != 0;
    /* A number that goes up or down may be counting mistakes. */
    if (at->position->counted && !loss && !richer &&
        (at->gain < 0 || at->gain >= MARKS_A_MEMBER * search->sim->analysis->members.count))
        loss = MISCOUNT;
    at->best_score = richer ? at->position->score : at->best_score;
    if (at->gain < 0 && !richer) {
        suffer(lead, loss);
    } else if (loss || is_shunned(search, before, at->marks)) {
        pass_over(search, lead, loss ? loss : hash_mix(0, (uint64_t)at->gain),
                  loss && loss != MISCOUNT ? WEIGHT_OF_LOSS : WEIGHT_OF_DOUBT);
    } else if (can_get_home(search, at)) {
        search->found = *at;
    } else {
        int home = at->home;
        at->home = at->position->room;
        pass_over(search, lead, STRANDED, WEIGHT_OF_STRANDING);
        at->home = home;
    }
}

static enum line line_for(const struct gain_search *search, const struct lead *lead,
                          enum novelty novelty)
{
    if (novelty == NOVELTY_ROOM && search->homing)
        return LINE_URGENT;
    if (novelty <= NOVELTY_FACT && !lead->branch)
        return LINE_CLEAN;
    if (novelty == NOVELTY_ROOM)
        return LINE_SCOUTING;
    if (novelty <= NOVELTY_FOCUS && !lead->poorer)
        return LINE_FOCUS;
    return novelty == NOVELTY_FACT ? LINE_COSTLY : LINE_FAINT;
}

static void enqueue(struct gain_search *search, struct lead lead)
{
    enum novelty novelty = novelty_of(&search->memory, lead.at.position, lead.branch);
    struct queue *queue = &search->queues[line_for(search, &lead, novelty)];

    if (novelty != NOVELTY_NONE)
        PUSH(search->arena, queue, lead);
}

static bool take_from(struct queue *queue, struct lead *lead)
{
    if (queue->next == queue->count)
        return false;
    *lead = queue->items[queue->next++];
    return true;
}

/* The later lines take turns, since any of them may go on for very long. */
static bool dequeue(struct gain_search *search, struct lead *lead)
{
    static const enum line turns[] = {LINE_FOCUS, LINE_COSTLY, LINE_FOCUS, LINE_FOCUS, LINE_FAINT};

    for (int line = 0; line < LINE_COSTLY; line++)
        if (take_from(&search->queues[line], lead))
            return true;
    for (int i = 0; i < COUNT_OF(turns); i++)
        if (take_from(&search->queues[turns[search->turn++ % COUNT_OF(turns)]], lead))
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

/* At random, but those that move the most come first: of two ways through a door, the better is
 * the one that leaves something behind. */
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

/* All that any harmless move from one position would earn. */
static const unsigned char *rivals_of(struct gain_search *search, struct checkpoint from,
                                      const struct positions *next)
{
    EACH (position, next) {
        struct checkpoint rival = from;
        rival.position = *position;
        if (!reckon(search->sim, search->arena, &rival, rival.position->from->state) &&
            rival.position->status == GAME_PLAYING && !rival.position->counted)
            from.marks = rival.marks;
    }
    return from.marks;
}

static bool is_goal(const struct gain_search *search, const struct position *position, int home)
{
    return position->status == GAME_WON ||
           (search->homing && position->status == GAME_PLAYING && position->room == home);
}

/* Whether its last move left behind a thing that was held. */
static bool sheds(const struct simulator *sim, const struct position *position)
{
    int player = novelty_player(sim);

    for (int i = 0; i < position->state.count; i++)
        if (sim->table.cells.items[i].relevance == RELEVANCE_PLACE &&
            novelty_holder(sim, position->state, i) == position->from->room &&
            novelty_holder(sim, position->from->state, i) == player)
            return true;
    return false;
}

static void follow_up(struct gain_search *search, struct lead from)
{
    bool curious = !search->homing && sim_random(search->sim, search->orders->curiosity) == 0;
    struct positions next = sim_expand(search->sim, search->arena, from.at.position,
                                       curious ? BREADTH_CURIOUS : BREADTH_LIKELY);

    EACH (position, &next) {
        if (is_goal(search, *position, from.at.home)) {
            search->found = from.at;
            search->found.position = *position;
            return;
        }
    }
    put_in_order(search, &next);
    for (int i = 0; i < next.count && !search->found.position; i++) {
        struct lead lead = from;
        lead.at.position = next.items[i];
        if (lead.at.position->status == GAME_LOST ||
            (search->homing && sheds(search->sim, lead.at.position)))
            continue;
        if (!search->homing)
            judge(search, &lead);
        enqueue(search, lead);
    }
    if (search->found.position)
        search->found.rivals = rivals_of(search, from.at, &next);
}

static void run(struct gain_search *search, const struct checkpoint *from)
{
    struct lead lead = {.at = *from};

    lead.at.costly = false;
    lead.at.rivals = NULL;
    search->memory = novelty_begin(search->arena, search->sim, from->position->state, from->finds);
    enqueue(search, lead);
    while (!search->found.position && search->patience-- > 0 &&
           search->arena->held < search->sim->options.memory / 4 &&
           sim_time_used(search->sim) < search->orders->until && dequeue(search, &lead))
        follow_up(search, lead);
}

/* The same gain by the same way less one step, or a foothold with no position. */
static struct checkpoint without_step(struct gain_search *search, struct checkpoint at,
                                      const struct checkpoint *goal, int skipped)
{
    struct positions way = sim_path(search->arena, at.position, goal->position);

    at.costly = at.home != goal->home;
    for (int i = 0; i < way.count && at.position; i++) {
        const struct position *before = at.position;
        if (i == skipped)
            continue;
        at.position = before->status
                          ? NULL
                          : sim_try(search->sim, search->arena, before, &way.items[i]->move);
        if (at.position)
            at.costly |=
                reckon(search->sim, search->arena, &at, before->state) || at.position->counted;
    }
    if (!at.position || at.position->status != goal->position->status ||
        at.position->room != goal->position->room || at.position->score < goal->position->score ||
        (goal->gain >= 0 && !bits_have(at.marks, goal->gain)))
        return (struct checkpoint){0};
    return (struct checkpoint){at.position, at.marks,  goal->best_score, goal->home,
                               goal->gain,  at.costly, at.finds,         goal->rivals};
}

/* A loss that was only on the way to a gain, and did nothing towards it, is undone. */
static struct checkpoint spare_losses(struct gain_search *search, const struct checkpoint *from,
                                      struct checkpoint found)
{
    struct positions way = sim_path(search->arena, from->position, found.position);

    for (int i = way.count - 2; i >= 0 && found.costly; i--) {
        if (!sweep_is_loss(search->sim, search->arena, way.items[i]))
            continue;

        struct checkpoint thriftier = without_step(search, *from, &found, i);
        found = thriftier.position ? thriftier : found;
    }
    return found;
}

struct checkpoint sweep(struct simulator *sim, struct arena *arena, const struct checkpoint *from,
                        const struct sweep_orders *orders)
{
    struct arena scratch = {0};
    struct gain_search search = {sim, orders, &scratch, .patience = orders->patience};

    run(&search, from);

    struct checkpoint next = search.found.position ? search.found : search.fallback;
    if (next.position) {
        next = spare_losses(&search, from, next);
        next.position = sim_keep(arena, next.position, from->position);
        next.marks = copy_marks(sim, arena, next.marks);
        next.rivals = copy_marks(sim, arena, next.rivals);
    }
    arena_free(&scratch);
    return next;
}
