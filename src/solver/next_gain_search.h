/* One stage of a hunt: a search from where it stands for the nearest gain, that is, for a new room,
 * a thing not yet seen or held, a frame or a line that changes something, or a higher score.
 *
 * It is a width-based search. A position is followed up only if something is true in it that has
 * not yet been true in that room, so travel costs one visit a room, not one for each way of
 * walking. */
#ifndef SOLVER_NEXT_GAIN_SEARCH_H
#define SOLVER_NEXT_GAIN_SEARCH_H

#include "solver/novelty.h"

/* How far a hunt has come. */
struct checkpoint {
    const struct position *position;
    const unsigned char *gains; /* a bit for each gain that has been made on the way */
    int best_score;
    int home;    /* the room that it should always be able to get back to */
    int gain;    /* the mark that it was taken for, or -1 */
    bool costly; /* something was used up on the way from the last one, or there is no way back */
    struct recent_things recent;
    const unsigned char
        *rival_gains; /* the marks that other moves would have earned; may be null */
};

struct gain_options {
    int budget;                   /* how many positions to follow up */
    const unsigned char *avoided; /* marks to be taken only for want of better */
    double until;                 /* as sim_time_used() counts */
    int wide_one_in; /* in one position out of this many, even unlikely moves are tried */
};

int gain_count(const struct simulator *sim);
struct checkpoint gain_first_checkpoint(struct simulator *sim, struct arena *arena,
                                        const struct position *start);

/* Whether the move that led to a position used a thing up, or lowered the score. */
bool gain_is_loss(struct simulator *sim, struct arena *arena, const struct position *position);

/* The next foothold, which may be a win, kept in `arena`. Its position is null if there is none. */
struct checkpoint gain_search(struct simulator *sim, struct arena *arena,
                              const struct checkpoint *from, const struct gain_options *options);

#endif
