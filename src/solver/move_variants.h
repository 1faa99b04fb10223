/* The further moves that a proof must try once a move has been played: the same command in other
 * words, where its code asked which were typed; and the same with one more thing in its list. */
#ifndef SOLVER_MOVE_VARIANTS_H
#define SOLVER_MOVE_VARIANTS_H

#include "solver/move.h"
#include "solver/sets.h"

/* What playing a move has shown. */
struct move_result {
    struct strings words_asked; /* of typed(), in order */
    bool list_may_go_on;        /* a longer list may do what separate commands cannot */
    uint64_t hash;              /* if so, of the state that it left before any time passed */
};

/* The moves from one state. */
struct move_variants {
    struct arena *lasting, *scratch;
    struct dict *kept;   /* in `lasting`: the wordings and lists that moves point to */
    struct moves *moves; /* in `scratch` */
    int singles;         /* how many of the moves are no variants */
    struct key_set lists;
};

/* Adds the variants of a move. Returns false if its list has grown too long to go on with. */
bool variants_add(struct move_variants *variants, const struct move *move,
                  const struct move_result *result);

#endif
