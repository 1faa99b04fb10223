/* The moves that are worth trying where the player stands, drawn from the story's frames, its verbs
 * and what they need of things, the exits, and the dialogue. */
#ifndef SOLVER_MOVE_GENERATOR_H
#define SOLVER_MOVE_GENERATOR_H

#include "solver/move.h"
#include "solver/static_analysis.h"

enum breadth {
    BREADTH_LIKELY,     /* what a story is likely to want */
    BREADTH_WIDE,       /* and any verb that fits, and the frames that only print */
    BREADTH_COMPLETE,   /* every command that might do anything, for a proof */
    BREADTH_EVERYTHING, /* every verb, on everything */
};

struct move_generator *generator_open(struct arena *arena, struct turn_context *ctx,
                                      const struct analysis *analysis);

/* In the stage's arena. A move may come twice. */
struct moves generator_list(struct move_generator *generator, struct turn_context *ctx,
                            enum breadth breadth);

/* Whether complete listings have given every frame its chance. */
bool generator_fits_every_frame(const struct move_generator *generator);

/* Why even a complete listing may lack a command that matters, or null. */
const char *generator_why_unprovable(const struct move_generator *generator);

#endif
