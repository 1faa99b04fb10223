/* The dialogue graphs: checking that they hang together, and writing their rows. */
#ifndef COMPILER_DIALOGUE_ROWS_H
#define COMPILER_DIALOGUE_ROWS_H

#include "compiler/compilation.h"

/* A node, once the names in it have been made whole, as "page.node". */
struct graph_node {
    const char *name;
    struct yaml_node *page, *body;
    struct graph_nodes {
        VEC_OF(struct graph_node *);
    } options,        /* its `next`, and for a subdialog its `after` too */
        leading_here; /* those from which talk can come to it with no choice by the player */
    struct graph_node *target; /* of a reference or a subdialog */
    bool reached, stops;
};

/* Needs the feelings. Leaves the nodes' code to be proofread. */
void dialogue_rows_put(struct compilation *comp);

/* dialogue_flow.c: finds nodes that talk cannot reach, and circles that it could not leave. */
void dialogue_flow_check(struct compilation *comp, bool links_are_valid);

#endif
