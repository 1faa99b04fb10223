/* The dialogue graphs: checking that they hang together, and writing their rows. */
#ifndef COMPILER_DIALOGUE_ROWS_H
#define COMPILER_DIALOGUE_ROWS_H

#include "compiler/compilation.h"

/* A node, once the names in it have been made whole, as "page.node". */
struct vertex {
    const char *name;
    struct datum *page, *body;
    struct vertices {
        VEC_OF(struct vertex *);
    } options,             /* its `next`, and for a subdialog its `after` too */
        leading_here;      /* those from which talk can come to it with no choice by the player */
    struct vertex *target; /* of a reference or a subdialog */
    bool reached, stops;
};

/* Needs the feelings. Leaves the nodes' code to be proofread. */
void graph_put(struct draft *draft);

/* dialogue_flow.c: finds nodes that talk cannot reach, and circles that it could not leave. */
void graph_check_flow(struct draft *draft, bool links_are_sound);

#endif
