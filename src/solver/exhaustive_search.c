#include "solver/exhaustive_search.h"

static int index_of(struct exhaustive_search *exhaustive, const struct position *position)
{
    int *index = key_set_at(&exhaustive->arena, &exhaustive->indexes,
                            state_hash(&exhaustive->sim->table, position->state, position->turn));

    if (!*index) {
        struct position *kept = sim_keep(&exhaustive->arena, position, position->from);
        PUSH(&exhaustive->arena, &exhaustive->states, kept);
        *index = exhaustive->states.count;
        if (!exhaustive->win && position->status == GAME_WON)
            exhaustive->win = kept;
    }
    return *index - 1;
}

struct exhaustive_search exhaustive_begin(struct simulator *sim, const struct position *start,
                                          bool whole_graph)
{
    struct exhaustive_search exhaustive = {.sim = sim, .whole_graph = whole_graph};

    *key_set_at(&exhaustive.arena, &exhaustive.indexes,
                state_hash(&sim->table, start->state, start->turn)) = 1;
    PUSH(&exhaustive.arena, &exhaustive.states, (struct position *)start);
    exhaustive.win = start->status == GAME_WON ? start : NULL;
    return exhaustive;
}

static void explore(struct exhaustive_search *exhaustive, struct arena *arena)
{
    struct simulator *sim = exhaustive->sim;
    const struct position *from = exhaustive->states.items[exhaustive->explored];
    struct positions next = {0};

    /* After the end, meta verbs can still set frames off. */
    if (from->status == GAME_PLAYING || exhaustive->whole_graph)
        next = sim_expand(sim, arena, from, BREADTH_COMPLETE);
    EACH (position, &next) {
        const struct move *move = &(*position)->move;
        struct transition transition = {exhaustive->explored, index_of(exhaustive, *position),
                                        *move};
        if (move->slots[ROLE_NUMBER] && move->slots[ROLE_NOUN] && !(*position)->idle)
            sim->why_unprovable = "it takes numbers, and not all can be tried";
        if (exhaustive->whole_graph && transition.to != transition.from)
            PUSH(&exhaustive->arena, &exhaustive->transitions, transition);
    }
    exhaustive->explored++;
}

void exhaustive_run(struct exhaustive_search *exhaustive, double until)
{
    struct arena scratch = {0};

    while (exhaustive->explored < exhaustive->states.count &&
           (exhaustive->whole_graph || !exhaustive->win) &&
           exhaustive->arena.held < exhaustive->sim->options.memory / 4 &&
           sim_time_used(exhaustive->sim) < until) {
        explore(exhaustive, &scratch);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

bool exhaustive_is_complete(const struct exhaustive_search *exhaustive)
{
    return exhaustive->explored == exhaustive->states.count && !exhaustive->sim->why_unprovable;
}

void exhaustive_end(struct exhaustive_search *exhaustive)
{
    arena_free(&exhaustive->arena);
}
