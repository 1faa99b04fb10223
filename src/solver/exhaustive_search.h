/* A search of every state that play can reach, nearest first. Only a small story can be surveyed to
 * the end, but then what was not found is not there. */
#ifndef SOLVER_EXHAUSTIVE_SEARCH_H
#define SOLVER_EXHAUSTIVE_SEARCH_H

#include "solver/simulator.h"

/* A move from one state to another, by their places in `states`. */
struct transition {
    int from, to;
    struct move move;
};

struct exhaustive_search {
    struct simulator *sim;
    struct arena arena;
    struct positions states;
    int explored; /* every move has been tried in the states before this one */
    struct {
        VEC_OF(struct transition);
    } transitions;    /* only if `mapping` */
    bool whole_graph; /* goes on past a win */
    const struct position *win;
    struct key_set indexes;
};

struct exhaustive_search exhaustive_begin(struct simulator *sim, const struct position *start,
                                          bool whole_graph);

/* Goes on until that share of the time is used, the memory is full, or nothing is left. */
void exhaustive_run(struct exhaustive_search *exhaustive, double until);

/* Every state was explored, and nothing about the story casts doubt on that. */
bool exhaustive_is_complete(const struct exhaustive_search *exhaustive);

void exhaustive_end(struct exhaustive_search *exhaustive);

#endif
