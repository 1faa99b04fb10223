/* From the way that a search took to commands that a player can type. */
#ifndef SOLVER_WALKTHROUGH_H
#define SOLVER_WALKTHROUGH_H

#include "solver/simulator.h"

/* The same way with a state at every step, which bench_keep() does not keep. */
const struct position *answer_retrace(struct bench *bench, struct arena *arena,
                                      const struct position *win);

/* The same win with what it can do without left out, as far as time allows. */
const struct position *answer_shorten(struct bench *bench, const struct position *win,
                                      double until);

struct answer {
    struct strings commands;
    const struct position *end; /* where they lead */
    const char *fault;          /* that the last of them sets off, or null */
};

/* Each command is played through the parser as it is written down. Things go by their names
 * wherever that comes to the same as their #ids. */
struct answer answer_write(struct bench *bench, const struct position *position);

/* Whether two positions differ in nothing that can matter. Either may be null. */
bool answer_states_agree(const struct bench *bench, const struct position *a,
                         const struct position *b);

#endif
