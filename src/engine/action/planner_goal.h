/* Goals: the few forms of condition that the planner understands. One verb's `needs` and
 * another's `gives` are matched by their goals. */
#ifndef ENGINE_ACTION_PLANNER_GOAL_H
#define ENGINE_ACTION_PLANNER_GOAL_H

#include "engine/lang/code.h"

enum goal_form {
    GOAL_NONE,      /* any other condition, which cannot be planned for */
    GOAL_ATTRIBUTE, /* SLOT.attribute */
    GOAL_HELD,      /* held(SLOT) */
    GOAL_REACHABLE, /* reachable(SLOT) */
    GOAL_INSIDE,    /* inside(SLOT, SLOT) */
    GOAL_FILL,      /* SLOT == EXPRESSION, which is not planned for but fills an empty slot */
};

struct goal {
    enum goal_form form;
    bool negated;
    enum role slot, holder; /* the holder is the second SLOT of GOAL_INSIDE */
    const char *attribute;
    const struct ast *filler; /* the EXPRESSION of GOAL_FILL */
};

/* The goal of a condition that has been compiled. */
struct goal goal_of(const struct code *condition);

/* The key for verbs_that_give(), or null if no verb can give this goal. */
const char *goal_key(struct arena *arena, const struct goal *goal);

#endif
