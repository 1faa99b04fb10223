#include "engine/action/planner.h"

#include "engine/action/compile_code.h"
#include "engine/world/scope.h"

/* Steps towards steps: no plan goes deeper. */
enum { DEEPEST_PLAN = 24 };

/* A goal, with things in place of its slots. */
struct target {
    struct goal goal;
    struct value thing, holder;
};

struct goal plan_goal(struct turn_context *ctx, struct code *condition)
{
    compile_once(&ctx->game->arena, ctx->game, condition);
    return goal_of(condition);
}

static bool is_undecided(struct turn_context *ctx, struct code *code)
{
    if (!code || !ctx->action->undecided)
        return false;
    compile_once(&ctx->game->arena, ctx->game, code);
    return (code->roles & ctx->action->undecided) != 0;
}

bool plan_is_met(struct turn_context *ctx, const struct need *need)
{
    return is_undecided(ctx, need->when) || is_undecided(ctx, need->condition) ||
           !ctx_holds(ctx, need->when, NULL) || ctx_holds(ctx, need->condition, NULL);
}

/* People know what they have brought with them, even in a closed bag. */
static bool was_brought(struct turn_context *ctx, const struct thing *actor,
                        const struct thing *thing)
{
    if (!thing_inside(thing, actor))
        return false;
    while (thing != actor && thing->def->location)
        thing = world_thing(ctx->world, thing->def->location);
    return thing == actor;
}

/* In view, or around the actor; or seen before, and now shut in something that is in view. */
static bool is_known(struct turn_context *ctx, struct thing *thing)
{
    struct world *world = ctx->world;
    struct thing *actor = ctx_actor(ctx);

    if (!scope_is_near(actor, thing))
        return false;
    if (scope_sees(world, actor, thing) || thing_inside(actor, thing))
        return true;

    struct thing *barrier = scope_barrier(world, actor, thing);
    return barrier && scope_sees(world, actor, barrier) && !thing_is(world, thing, ATTR_HIDDEN) &&
           (scope_has_seen(world, actor, thing) || was_brought(ctx, actor, thing));
}

/* A door can be felt for, even in the dark. */
static bool is_exit_door(struct turn_context *ctx, const struct thing *thing)
{
    const struct thing *room = thing_room(ctx_actor(ctx));

    if (room)
        EACH (exit, &room->def->exits)
            if (text_equal(exit->door, thing->id))
                return true;
    return false;
}

void plan_fill_slots(struct turn_context *ctx)
{
    struct action *action = ctx->action;

    EACH (need, &action->verb->needs) {
        struct goal goal = plan_goal(ctx, need->condition);
        if (goal.form != GOAL_FILL || action->slots[goal.slot].type != VALUE_NOTHING ||
            is_undecided(ctx, need->condition) || !ctx_holds(ctx, need->when, NULL))
            continue;

        struct thing *thing =
            world_thing_in(ctx->world, run_node(&ctx->run, need->condition, goal.filler));
        if (thing && (is_exit_door(ctx, thing) ||
                      (is_known(ctx, thing) && !thing_is(ctx->world, thing, ATTR_PUZZLE))))
            action->slots[goal.slot] = value_thing(thing->id);
    }
}

static bool same_action(const struct action *a, const struct action *b)
{
    for (int slot = 0; slot < THING_SLOT_COUNT; slot++)
        if (b->slots[slot].type != VALUE_NOTHING && !value_equal(a->slots[slot], b->slots[slot]))
            return false;
    return a->verb == b->verb;
}

bool plan_allows(struct turn_context *ctx, const struct action *step)
{
    int depth = 0;

    for (const struct action *goal = ctx->action; goal; goal = goal->outer) {
        if (same_action(goal, step) || ++depth > DEEPEST_PLAN)
            return false;
        if (!goal->implied)
            break;
    }
    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++) {
        const struct thing *thing = world_thing_in(ctx->world, step->slots[slot]);
        if (thing && thing_is(ctx->world, thing, ATTR_PUZZLE))
            return false;
    }
    return true;
}

static bool bind(struct action *step, enum role slot, struct value thing)
{
    if (slot == ROLE_NONE)
        return true;
    if (step->slots[slot].type != VALUE_NOTHING)
        return value_equal(step->slots[slot], thing);
    step->slots[slot] = thing;
    return thing.type == VALUE_THING;
}

static bool is_filled_by_need(struct turn_context *ctx, const struct verb *verb, enum role slot)
{
    EACH (need, &verb->needs) {
        struct goal goal = plan_goal(ctx, need->condition);
        if (goal.form == GOAL_FILL && goal.slot == slot)
            return true;
    }
    return false;
}

/* The slots that a step would still lack, by the line of grammar that leaves the fewest. */
static unsigned slots_lacking(struct turn_context *ctx, const struct action *step)
{
    unsigned fewest = ~0U;

    EACH (line, &step->verb->grammar) {
        unsigned lacking = 0;
        EACH (part, line)
            if (part->slot != ROLE_NONE && step->slots[part->slot].type == VALUE_NOTHING &&
                !is_filled_by_need(ctx, step->verb, part->slot))
                lacking |= 1U << part->slot;
        if (__builtin_popcount(lacking) < __builtin_popcount(fewest))
            fewest = lacking;
    }
    return step->verb->grammar.count ? fewest : 0;
}

/* Decides a slot of a step on the best thing for it that the actor knows of. Nobody can be asked
 * here, so of two that are as good the first will do. */
static bool find_tool(struct turn_context *ctx, struct action *step, enum role slot)
{
    struct thing *room = thing_room(ctx_actor(ctx));
    struct things around =
        room ? scope_surroundings(ctx->arena, ctx->world, room) : (struct things){0};
    struct action option = *step;
    struct action best = *step;
    enum feasibility to_beat = PLAN_POINTLESS;

    EACH (thing, &around) {
        if (action_involves(step, *thing) || thing_is(ctx->world, *thing, ATTR_PUZZLE) ||
            !is_known(ctx, *thing))
            continue;
        action_decide(&option, slot, *thing);

        enum feasibility prospect = plan_assess(ctx, option);
        if (prospect > to_beat) {
            best = option;
            to_beat = prospect;
        }
    }
    *step = best;
    return to_beat > PLAN_POINTLESS;
}

/* Makes a step of a verb that gives the target, finding its other things if it has any. */
static bool make_step(struct turn_context *ctx, const struct target *target, struct code *gift,
                      struct action *step)
{
    struct goal given = plan_goal(ctx, gift);

    if (given.form != target->goal.form || given.negated != target->goal.negated ||
        !text_equal(given.attribute, target->goal.attribute) ||
        !bind(step, given.slot, target->thing) || !bind(step, given.holder, target->holder) ||
        !plan_allows(ctx, step))
        return false;
    step->undecided = slots_lacking(ctx, step);
    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
        if (step->undecided >> slot & 1 && !find_tool(ctx, step, (enum role)slot))
            return false;
    return !step->undecided && plan_allows(ctx, step);
}

/* What is out of reach is planned for by opening whatever is in the way. */
static struct target target_of(struct turn_context *ctx, const struct need *need)
{
    struct target target = {.goal = plan_goal(ctx, need->condition)};

    if (target.goal.form == GOAL_NONE)
        return target;
    target.thing = ctx->action->slots[target.goal.slot];
    if (target.goal.holder != ROLE_NONE)
        target.holder = ctx->action->slots[target.goal.holder];
    if (target.goal.form == GOAL_REACHABLE && !target.goal.negated &&
        target.thing.type == VALUE_THING) {
        struct thing *actor = ctx_actor(ctx);
        struct thing *thing = world_thing_in(ctx->world, target.thing);
        struct thing *barrier = scope_barrier(ctx->world, actor, thing);
        if (barrier && scope_is_near(actor, thing))
            return (struct target){{.form = GOAL_ATTRIBUTE, .attribute = ATTR_OPEN},
                                   value_thing(barrier->id),
                                   NOTHING};
    }
    return target;
}

enum feasibility plan_step(struct turn_context *ctx, const struct need *need, struct action *step)
{
    struct target target = target_of(ctx, need);
    const char *key = need->unplanned ? NULL : goal_key(ctx->arena, &target.goal);
    const struct verbs *givers = key ? verbs_that_give(ctx->game, key) : &(struct verbs){0};
    enum feasibility best = PLAN_ABSURD;

    *step = (struct action){0};
    EACH (verb, givers) {
        EACH (gift, &(*verb)->gives) {
            struct action option = {.verb = *verb, .implied = true};
            option.slots[ROLE_ACTOR] = ctx->action->slots[ROLE_ACTOR];
            if (!make_step(ctx, &target, *gift, &option))
                continue;

            enum feasibility prospect = plan_assess(ctx, option);
            if (!step->verb || prospect > best) {
                *step = option;
                best = prospect;
            }
        }
    }
    return best;
}

static enum feasibility prospect_of_need(struct turn_context *ctx, const struct need *need)
{
    struct action step;

    if (plan_is_met(ctx, need))
        return PLAN_READY;

    enum feasibility prospect = plan_step(ctx, need, &step);
    if (prospect >= PLAN_INDIRECT)
        return PLAN_INDIRECT;

    /* What can never be held is as absurd to eat as to take; what is behind glass is not. */
    enum goal_form form = plan_goal(ctx, need->condition).form;
    bool variable = form == GOAL_REACHABLE || (step.verb && prospect != PLAN_ABSURD) ||
                    (step.verb && form == GOAL_ATTRIBUTE);
    return variable ? PLAN_BLOCKED : PLAN_ABSURD;
}

/* Runs a verb's code for what it would do, and takes it back. False if it would refuse. */
static bool rehearse(struct turn_context *ctx, struct code *code, struct dry_run *dry_run)
{
    if (!code || is_undecided(ctx, code))
        return true;

    struct mark mark = ctx_mark(ctx);
    ctx->action->dry_run = dry_run;
    bool allowed = ctx_run(ctx, code, NULL);
    ctx->action->dry_run = NULL;
    ctx_rollback(ctx, &mark);
    return allowed;
}

bool plan_is_redirected(struct turn_context *ctx, struct dry_run *stand_in)
{
    *stand_in = (struct dry_run){0};
    rehearse(ctx, ctx->action->verb->means, stand_in);
    return stand_in->action.verb != NULL;
}

static bool is_pointless(struct turn_context *ctx)
{
    const struct verb *verb = ctx->action->verb;
    bool given = verb->gives.count > 0;
    struct dry_run dry_run;

    EACH (gift, &verb->gives)
        given = given && !is_undecided(ctx, *gift) && ctx_holds(ctx, *gift, NULL);
    return given || !rehearse(ctx, verb->before, &dry_run);
}

static enum feasibility prospect_of_needs(struct turn_context *ctx)
{
    enum feasibility worst = PLAN_READY;

    EACH (need, &ctx->action->verb->needs) {
        enum feasibility prospect = prospect_of_need(ctx, need);
        if (prospect == PLAN_ABSURD)
            return prospect;
        worst = prospect < worst ? prospect : worst;
    }
    return is_pointless(ctx) ? PLAN_POINTLESS : worst;
}

enum feasibility plan_assess(struct turn_context *ctx, struct action action)
{
    struct mark mark = ctx_mark(ctx);
    struct dry_run stand_in;

    ctx_push(ctx, &action);
    plan_fill_slots(ctx);

    enum feasibility prospect =
        plan_is_redirected(ctx, &stand_in) ? stand_in.prospect : prospect_of_needs(ctx);
    ctx_rollback(ctx, &mark);
    return prospect;
}

bool plan_supply(struct turn_context *ctx, struct action *action, enum role slot)
{
    struct thing *actor = world_thing_in(ctx->world, action->slots[ROLE_ACTOR]);
    struct things scope = scope_list(ctx->arena, ctx->world, actor);
    struct action option = *action;
    struct thing *chosen = NULL;
    enum feasibility best = PLAN_POINTLESS;

    EACH (thing, &scope) {
        if (action_involves(action, *thing) || thing_is(ctx->world, *thing, ATTR_PUZZLE))
            continue;
        action_decide(&option, slot, *thing);

        /* It is better to ask than to use up the turn in weighing a roomful of things. */
        enum feasibility prospect = plan_assess(ctx, option);
        if ((prospect == PLAN_READY && best == prospect) || ctx->run.fuel->burnt > LIMIT_FUEL / 2)
            return false;
        if (prospect >= best)
            chosen = prospect > best ? *thing : NULL;
        best = prospect > best ? prospect : best;
    }
    if (chosen)
        action_decide(action, slot, chosen);
    return chosen != NULL;
}
