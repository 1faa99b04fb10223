/* The conditions that can be given by one verb and planned for by another. */
#ifndef ENGINE_ACTION_PLANNER_GOAL_H
#define ENGINE_ACTION_PLANNER_GOAL_H

#include "engine/lang/code.h"

enum goal_form {
    GOAL_NONE,      /* any other condition: it holds or it does not */
    GOAL_ATTRIBUTE, /* SLOT.attribute */
    GOAL_HELD,      /* held(SLOT) */
    GOAL_REACHABLE, /* reachable(SLOT) */
    GOAL_INSIDE,    /* inside(SLOT, SLOT) */
    GOAL_FILL,      /* SLOT == EXPRESSION, which is not planned for but fills an empty slot */
};

struct goal {
    enum goal_form form;
    bool negated;
    enum role slot, holder;
    const char *attribute;
    const struct ast *filler;
};

/* The form of a condition that has been read. */
struct goal goal_of(const struct code *condition);

/* The key under which the verbs that give this are filed, or null if no verb can. */
const char *goal_key(struct arena *arena, const struct goal *goal);

#endif
