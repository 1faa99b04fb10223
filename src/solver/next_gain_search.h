/* One stage of the heuristic search: finding the nearest gain from a given position. A gain is a
 * room entered, a thing seen or a thing held for the first time, or a piece of the story's code
 * that first runs in a move that changes something. A higher score also ends the stage.
 *
 * This is a width-based search. A position is explored only if something is true in it that has
 * not yet been true in that room (see novelty.h). So travel costs one visit to each room, and
 * not one for each route. */
#ifndef SOLVER_NEXT_GAIN_SEARCH_H
#define SOLVER_NEXT_GAIN_SEARCH_H

#include "solver/novelty.h"

/* A position, with a summary of the progress made on the path to it. */
struct checkpoint {
    const struct position *position;
    const unsigned char *gains; /* a bit set of the gains made so far */
    int best_score;
    int home;    /* the room that the player should be able to return to */
    int gain;    /* the first gain of its last move, or -1 */
    bool costly; /* there was a loss since the previous checkpoint */
    struct recent_things recent;
    const unsigned char *rival_gains; /* gains that other moves offered; may be null */
};

struct gain_options {
    int budget;             /* the most positions to explore */
    unsigned char *avoided; /* gains to take only if there are no others */
    double until;           /* as sim_time_used() counts */
    int wide_one_in;        /* one position in this many is explored with BREADTH_WIDE */
};

/* The number of bits in a set of gains. */
int gain_count(const struct simulator *sim);
struct checkpoint gain_first_checkpoint(struct simulator *sim, struct arena *arena,
                                        const struct position *start);

/* Whether the move that led to a position used a thing up, or lowered the score. */
bool gain_is_loss(struct simulator *sim, struct arena *arena, const struct position *position);

/* Returns the next checkpoint, which may be a win, allocated in `arena`. Its position is null if
 * none was found. */
struct checkpoint gain_search(struct simulator *sim, struct arena *arena,
                              const struct checkpoint *from, const struct gain_options *options);

#endif
