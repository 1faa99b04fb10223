/* Recognises goals in a condition's syntax tree. */
#include "engine/action/planner_goal.h"

#include "engine/lang/ast.h"
#include "engine/lang/run.h"

static enum role slot_of(const struct ast *node)
{
    return node && node->kind == NODE_ROLE && node->index < THING_SLOT_COUNT
               ? (enum role)node->index
               : ROLE_NONE;
}

static enum goal_form form_of_call(const struct ast *call)
{
    if (text_equal(call->builtin->name, "held"))
        return GOAL_HELD;
    if (text_equal(call->builtin->name, "reachable"))
        return GOAL_REACHABLE;
    if (text_equal(call->builtin->name, "inside") && slot_of(call->part->next) != ROLE_NONE)
        return GOAL_INSIDE;
    return GOAL_NONE;
}

struct goal goal_of(const struct code *condition)
{
    const struct ast *node = condition->tree;
    struct goal goal = {.form = GOAL_NONE, .holder = ROLE_NONE};

    for (; node && node->kind == NODE_NOT; node = node->part)
        goal.negated = !goal.negated;
    goal.slot = node ? slot_of(node->part) : ROLE_NONE;
    if (goal.slot == ROLE_NONE)
        return goal;

    const struct ast *other = node->part->next;
    if (node->kind == NODE_ATTRIBUTE) {
        goal.form = GOAL_ATTRIBUTE;
        goal.attribute = node->name;
    } else if (node->kind == NODE_BUILTIN) {
        goal.form = form_of_call(node);
        goal.holder = goal.form == GOAL_INSIDE ? slot_of(other) : ROLE_NONE;
    } else if (node->kind == NODE_CHAIN && other->op == OP_EQUAL && !goal.negated) {
        goal.form = GOAL_FILL;
        goal.filler = other;
    }
    return goal;
}

const char *goal_key(struct arena *arena, const struct goal *goal)
{
    const char *sign = goal->negated ? "not " : "";

    switch (goal->form) {
    case GOAL_ATTRIBUTE: return text_format(arena, "%s.%s", sign, goal->attribute);
    case GOAL_HELD: return text_format(arena, "%sheld", sign);
    case GOAL_REACHABLE: return text_format(arena, "%sreachable", sign);
    case GOAL_INSIDE: return text_format(arena, "%sinside", sign);
    default: return NULL;
    }
}
