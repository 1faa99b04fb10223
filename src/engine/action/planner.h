/* Looking ahead: whether an action's needs could be met, and by what. Nothing here leaves a trace.
 *
 * The goal stack is the chain of actions under way on the stage. */
#ifndef ENGINE_ACTION_PLANNER_H
#define ENGINE_ACTION_PLANNER_H

#include "engine/action/planner_goal.h"
#include "engine/action/turn_context.h"

/* From the worst to the best. */
enum feasibility {
    PLAN_ABSURD,    /* it has a need that no verb could meet */
    PLAN_POINTLESS, /* its verb would say "that's already done" */
    PLAN_BLOCKED,   /* a step on the way to it would fail */
    PLAN_INDIRECT,  /* it needs steps */
    PLAN_READY,
};

/* The command that some code would try, if it has a verb, and how that would fare. */
struct dry_run {
    struct action action;
    enum feasibility prospect;
};

/* Goes by the verb alone: frames are the story's surprises, and must not be given away. Needs that
 * name an undecided slot are taken on trust. */
enum feasibility plan_assess(struct turn_context *ctx, struct action action);

/* The rest are about the action under way. */

/* Fills each empty slot for which it has a need `SLOT == …`, if the actor knows of that thing. */
void plan_fill_slots(struct turn_context *ctx);

/* Whether its verb's `means` would stand another command in for it, and which. */
bool plan_is_redirected(struct turn_context *ctx, struct dry_run *stand_in);

struct goal plan_goal(struct turn_context *ctx, struct code *condition);

/* A step is never taken if it involves a puzzle, or if it is on the stack already, as it is where
 * goals need each other. */
bool plan_allows(struct turn_context *ctx, const struct action *step);

/* Whether a need is met, or does not apply. */
bool plan_is_met(struct turn_context *ctx, const struct need *need);

/* Finds the best next step towards an unmet need, and says how it would fare. If there is no step
 * to take, step->verb is null. */
enum feasibility plan_step(struct turn_context *ctx, const struct need *need, struct action *step);

/* Decides a slot on the one thing in scope that makes the most sense there, if one stands out. */
bool plan_supply(struct turn_context *ctx, struct action *action, enum role slot);

#endif
