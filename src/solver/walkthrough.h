/* From the way that a search took to commands that a player can type. */
#ifndef SOLVER_WALKTHROUGH_H
#define SOLVER_WALKTHROUGH_H

#include "solver/simulator.h"

/* The same way with a state at every step, which sim_keep() does not keep. */
const struct position *walkthrough_retrace(struct simulator *sim, struct arena *arena,
                                           const struct position *win);

/* The same win with what it can do without left out, as far as time allows. */
const struct position *walkthrough_shorten(struct simulator *sim, const struct position *win,
                                           double until);

struct walkthrough {
    struct strings commands;
    const struct position *end; /* where they lead */
    const char *fault;          /* that the last of them sets off, or null */
};

/* Each command is played through the parser as it is written down. Things go by their names
 * wherever that comes to the same as their #ids. */
struct walkthrough walkthrough_write(struct simulator *sim, const struct position *position);

/* Whether two positions differ in nothing that can matter. Either may be null. */
bool sim_same_state(const struct simulator *sim, const struct position *a,
                    const struct position *b);

#endif
