/* The moves that are worth trying where the player stands, drawn from the story's frames, its verbs
 * and what they need of things, the exits, and the dialogue. */
#ifndef SOLVER_MOVE_GENERATOR_H
#define SOLVER_MOVE_GENERATOR_H

#include "solver/static_analysis.h"
#include "solver/move.h"

enum breadth {
    BREADTH_LIKELY,   /* what a story is likely to want */
    BREADTH_CURIOUS,  /* and any verb that fits, and the frames that only print */
    BREADTH_COMPLETE, /* every command that might do anything, for a proof */
    BREADTH_RECKLESS, /* every verb, on everything */
};

struct repertoire *repertoire_open(struct arena *arena, struct stage *stage,
                                   const struct census *census);

/* In the stage's arena. A move may come twice. */
struct moves repertoire_list(struct repertoire *repertoire, struct stage *stage,
                             enum breadth breadth);

/* Whether complete listings have given every frame its chance. */
bool repertoire_fits_every_frame(const struct repertoire *repertoire);

/* Why even a complete listing may lack a command that matters, or null. */
const char *repertoire_doubt(const struct repertoire *repertoire);

#endif
