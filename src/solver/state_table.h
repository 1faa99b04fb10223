/* States of play in a form that is quick to keep, compare and return to.
 *
 * A cell is one attribute of one thing, or its place. A fact is a cell with a value. Each is given
 * a number when play first meets it, and a state is a row of facts, one for each cell. */
#ifndef SOLVER_STATE_TABLE_H
#define SOLVER_STATE_TABLE_H

#include "engine/world/thing.h"
#include "solver/sets.h"
#include "solver/static_analysis.h"

enum relevance {
    RELEVANCE_NONE, /* it cannot change what can be done */
    RELEVANCE_SEEN, /* who has seen the thing */
    RELEVANCE_SCORE,
    RELEVANCE_TIMERS, /* it counts from the clock */
    RELEVANCE_PLACE,
    RELEVANCE_FULL,
};

struct cell {
    const char *id, *key;        /* a null key for its place */
    const struct entity *entity; /* null for the story's and the engine's own */
    enum relevance relevance;
    enum state_kind kind;
    bool counts; /* states that differ in it are told apart */
    struct value initial;
    int first_holder; /* of a place: the member, or -1 */
};

struct fact {
    struct value value;
    uint64_t
        coarse_hash; /* the same for values that are not worth telling apart, such as 90 and 91 */
    int holder;      /* of a place: the member, or -1 */
};

/* Cells past its end, like those that hold 0, are as the story began. */
struct state {
    const int *facts;
    int count;
};

struct state_table {
    struct arena *arena;
    const struct analysis *analysis;
    struct {
        VEC_OF(struct cell);
    } cells;
    struct {
        VEC_OF(struct fact);
    } facts;
    struct key_set cell_numbers, fact_numbers;
    unsigned kinds_met;  /* the kinds of state that play has changed so far */
    bool met_undeclared; /* it has changed a key of the engine's that is not declared */
};

static inline int state_fact(struct state state, int cell)
{
    return cell < state.count ? state.facts[cell] : 0;
}

/* The cell that an entry of the world's journal changed. */
int state_cell(struct state_table *table, struct world *world, int entry);

/* The world's state, given what it was when its journal began. */
struct state state_read(struct state_table *table, struct arena *arena, struct world *world,
                        struct state before);

/* Takes a world from the state that it is in to another. */
void state_restore(const struct state_table *table, struct world *world, struct state from,
                   struct state to);

/* The same for two states exactly when they differ in nothing that can matter. */
uint64_t state_hash(const struct state_table *table, struct state state, int turn);

struct state state_copy(struct arena *arena, struct state state);

#endif
