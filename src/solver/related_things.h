/* Finds groups of things that a puzzle probably needs in one place, from the conditions that
 * name them together. The heuristic search treats each new arrangement of a group as progress.
 * It can then bring three such things to one room without trying every three things in every
 * room. */
#ifndef SOLVER_RELATED_THINGS_H
#define SOLVER_RELATED_THINGS_H

#include "base/text.h"

enum { LARGEST_GROUP = 6 };

/* A summary of one frame or rule: the things that its condition names, the attributes and
 * variables that its condition reads, and those that its code sets. */
struct clause {
    struct strings things, reads, sets;
    const char *verb; /* of a frame */
    bool guard;       /* it matches any use of the verb and sets nothing, like a check for a tool */
};

struct clauses {
    VEC_OF(struct clause);
};

struct thing_groups {
    VEC_OF(struct strings);
};

/* A clause's group is its own things, plus those of the clauses that set what it reads, plus
 * those of the guards on its verb. Returns each distinct group of 2 to LARGEST_GROUP things. */
struct thing_groups related_things(struct arena *arena, const struct clauses *clauses);

#endif
