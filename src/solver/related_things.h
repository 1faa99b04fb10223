/* Groups of things that a story may want to find together. A search that watches how each group
 * stands can bring three things to one room without trying every three things in every room. */
#ifndef SOLVER_RELATED_THINGS_H
#define SOLVER_RELATED_THINGS_H

#include "base/text.h"

enum { LARGEST_GROUP = 6 };

/* A frame or a rule: the things and the other names in its condition, and the names that it sets.
 */
struct clause {
    struct strings things, reads, sets;
    const char *verb; /* of a frame */
    bool guard;       /* it is for any use of the verb, as one that asks for a tool is */
};

struct clauses {
    VEC_OF(struct clause);
};

struct thing_groups {
    VEC_OF(struct strings);
};

/* A clause's company is its own things, with those of the clauses that set what it reads, and
 * of the guards of its verb. */
struct thing_groups related_things(struct arena *arena, const struct clauses *clauses);

#endif
