/* A search of every state that play can reach, nearest first. Only a small story can be surveyed to
 * the end, but then what was not found is not there. */
#ifndef SOLVER_EXHAUSTIVE_SEARCH_H
#define SOLVER_EXHAUSTIVE_SEARCH_H

#include "solver/simulator.h"

/* A move from one state to another, by their places in `states`. */
struct crossing {
    int from, to;
    struct move move;
};

struct survey {
    struct bench *bench;
    struct arena arena;
    struct positions states;
    int explored; /* every move has been tried in the states before this one */
    struct {
        VEC_OF(struct crossing);
    } crossings;  /* only if `mapping` */
    bool mapping; /* goes on past a win */
    const struct position *win;
    struct tally_table places;
};

struct survey survey_begin(struct bench *bench, const struct position *start, bool mapping);

/* Goes on until that share of the time is used, the memory is full, or nothing is left. */
void survey_on(struct survey *survey, double until);

/* Every state was explored, and nothing about the story casts doubt on that. */
bool survey_is_complete(const struct survey *survey);

void survey_end(struct survey *survey);

#endif
