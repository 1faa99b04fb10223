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

struct goal plan_goal(struct stage *stage, struct code *condition)
{
    script_prepare(&stage->game->arena, stage->game, condition);
    return goal_of(condition);
}

static bool is_undecided(struct stage *stage, struct code *code)
{
    if (!code || !stage->action->undecided)
        return false;
    script_prepare(&stage->game->arena, stage->game, code);
    return (code->roles & stage->action->undecided) != 0;
}

bool plan_is_met(struct stage *stage, const struct need *need)
{
    return is_undecided(stage, need->when) || is_undecided(stage, need->condition) ||
           !stage_holds(stage, need->when, NULL) || stage_holds(stage, need->condition, NULL);
}

/* People know what they have brought with them, even in a closed bag. */
static bool was_brought(struct stage *stage, const struct thing *actor, const struct thing *thing)
{
    if (!thing_inside(thing, actor))
        return false;
    while (thing != actor && thing->mould->location)
        thing = world_thing(stage->world, thing->mould->location);
    return thing == actor;
}

/* In view, or around the actor; or seen before, and now shut in something that is in view. */
static bool is_known(struct stage *stage, struct thing *thing)
{
    struct world *world = stage->world;
    struct thing *actor = stage_actor(stage);

    if (!scope_is_near(actor, thing))
        return false;
    if (scope_sees(world, actor, thing) || thing_inside(actor, thing))
        return true;

    struct thing *barrier = scope_barrier(world, actor, thing);
    return barrier && scope_sees(world, actor, barrier) && !thing_is(world, thing, "hidden") &&
           (scope_has_seen(world, actor, thing) || was_brought(stage, actor, thing));
}

/* A door can be felt for, even in the dark. */
static bool is_exit_door(struct stage *stage, const struct thing *thing)
{
    const struct thing *room = thing_room(stage_actor(stage));

    if (room)
        EACH (exit, &room->mould->exits)
            if (text_equal(exit->door, thing->id))
                return true;
    return false;
}

void plan_fill_slots(struct stage *stage)
{
    struct action *action = stage->action;

    EACH (need, &action->verb->needs) {
        struct goal goal = plan_goal(stage, need->condition);
        if (goal.form != GOAL_FILL || action->slots[goal.slot].type != VALUE_NOTHING ||
            is_undecided(stage, need->condition) || !stage_holds(stage, need->when, NULL))
            continue;

        struct thing *thing =
            world_thing_in(stage->world, run_node(&stage->run, need->condition, goal.filler));
        if (thing && (is_exit_door(stage, thing) ||
                      (is_known(stage, thing) && !thing_is(stage->world, thing, "puzzle"))))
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

bool plan_allows(struct stage *stage, const struct action *step)
{
    int depth = 0;

    for (const struct action *goal = stage->action; goal; goal = goal->outer) {
        if (same_action(goal, step) || ++depth > DEEPEST_PLAN)
            return false;
        if (!goal->implied)
            break;
    }
    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++) {
        const struct thing *thing = world_thing_in(stage->world, step->slots[slot]);
        if (thing && thing_is(stage->world, thing, "puzzle"))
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

static bool is_filled_by_need(struct stage *stage, const struct verb *verb, enum role slot)
{
    EACH (need, &verb->needs) {
        struct goal goal = plan_goal(stage, need->condition);
        if (goal.form == GOAL_FILL && goal.slot == slot)
            return true;
    }
    return false;
}

/* The slots that a step would still lack, by the line of grammar that leaves the fewest. */
static unsigned slots_lacking(struct stage *stage, const struct action *step)
{
    unsigned fewest = ~0U;

    EACH (line, &step->verb->grammar) {
        unsigned lacking = 0;
        EACH (part, line)
            if (part->slot != ROLE_NONE && step->slots[part->slot].type == VALUE_NOTHING &&
                !is_filled_by_need(stage, step->verb, part->slot))
                lacking |= 1U << part->slot;
        if (__builtin_popcount(lacking) < __builtin_popcount(fewest))
            fewest = lacking;
    }
    return step->verb->grammar.count ? fewest : 0;
}

/* Decides a slot of a step on the best thing for it that the actor knows of. Nobody can be asked
 * here, so of two that are as good the first will do. */
static bool find_tool(struct stage *stage, struct action *step, enum role slot)
{
    struct thing *room = thing_room(stage_actor(stage));
    struct things around =
        room ? scope_surroundings(stage->arena, stage->world, room) : (struct things){0};
    struct action option = *step;
    struct action best = *step;
    enum prospect to_beat = PROSPECT_POINTLESS;

    EACH (thing, &around) {
        if (action_involves(step, *thing) || thing_is(stage->world, *thing, "puzzle") ||
            !is_known(stage, *thing))
            continue;
        action_decide(&option, slot, *thing);

        enum prospect prospect = plan_prospect(stage, option);
        if (prospect > to_beat) {
            best = option;
            to_beat = prospect;
        }
    }
    *step = best;
    return to_beat > PROSPECT_POINTLESS;
}

/* Makes a step of a verb that gives the target, finding its other things if it has any. */
static bool make_step(struct stage *stage, const struct target *target, struct code *gift,
                      struct action *step)
{
    struct goal given = plan_goal(stage, gift);

    if (given.form != target->goal.form || given.negated != target->goal.negated ||
        !text_equal(given.attribute, target->goal.attribute) ||
        !bind(step, given.slot, target->thing) || !bind(step, given.holder, target->holder) ||
        !plan_allows(stage, step))
        return false;
    step->undecided = slots_lacking(stage, step);
    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
        if (step->undecided >> slot & 1 && !find_tool(stage, step, (enum role)slot))
            return false;
    return !step->undecided && plan_allows(stage, step);
}

/* What is out of reach is planned for by opening whatever is in the way. */
static struct target target_of(struct stage *stage, const struct need *need)
{
    struct target target = {.goal = plan_goal(stage, need->condition)};

    if (target.goal.form == GOAL_NONE)
        return target;
    target.thing = stage->action->slots[target.goal.slot];
    if (target.goal.holder != ROLE_NONE)
        target.holder = stage->action->slots[target.goal.holder];
    if (target.goal.form == GOAL_REACHABLE && !target.goal.negated &&
        target.thing.type == VALUE_THING) {
        struct thing *actor = stage_actor(stage);
        struct thing *thing = world_thing_in(stage->world, target.thing);
        struct thing *barrier = scope_barrier(stage->world, actor, thing);
        if (barrier && scope_is_near(actor, thing))
            return (struct target){
                {.form = GOAL_ATTRIBUTE, .attribute = "open"}, value_thing(barrier->id), NOTHING};
    }
    return target;
}

enum prospect plan_step(struct stage *stage, const struct need *need, struct action *step)
{
    struct target target = target_of(stage, need);
    const char *key = need->unplanned ? NULL : goal_key(stage->arena, &target.goal);
    const struct verbs *givers = key ? verbs_that_give(stage->game, key) : &(struct verbs){0};
    enum prospect best = PROSPECT_ABSURD;

    *step = (struct action){0};
    EACH (verb, givers) {
        EACH (gift, &(*verb)->gives) {
            struct action option = {.verb = *verb, .implied = true};
            option.slots[ROLE_ACTOR] = stage->action->slots[ROLE_ACTOR];
            if (!make_step(stage, &target, *gift, &option))
                continue;

            enum prospect prospect = plan_prospect(stage, option);
            if (!step->verb || prospect > best) {
                *step = option;
                best = prospect;
            }
        }
    }
    return best;
}

static enum prospect prospect_of_need(struct stage *stage, const struct need *need)
{
    struct action step;

    if (plan_is_met(stage, need))
        return PROSPECT_READY;

    enum prospect prospect = plan_step(stage, need, &step);
    if (prospect >= PROSPECT_INDIRECT)
        return PROSPECT_INDIRECT;

    /* What can never be held is as absurd to eat as to take; what is behind glass is not. */
    enum goal_form form = plan_goal(stage, need->condition).form;
    bool variable = form == GOAL_REACHABLE || (step.verb && prospect != PROSPECT_ABSURD) ||
                    (step.verb && form == GOAL_ATTRIBUTE);
    return variable ? PROSPECT_BLOCKED : PROSPECT_ABSURD;
}

/* Runs a verb's code for what it would do, and takes it back. False if it would refuse. */
static bool rehearse(struct stage *stage, struct code *code, struct forecast *forecast)
{
    if (!code || is_undecided(stage, code))
        return true;

    struct mark mark = stage_mark(stage);
    stage->action->forecast = forecast;
    bool allowed = stage_run(stage, code, NULL);
    stage->action->forecast = NULL;
    stage_rollback(stage, &mark);
    return allowed;
}

bool plan_is_redirected(struct stage *stage, struct forecast *stand_in)
{
    *stand_in = (struct forecast){0};
    rehearse(stage, stage->action->verb->means, stand_in);
    return stand_in->action.verb != NULL;
}

static bool is_pointless(struct stage *stage)
{
    const struct verb *verb = stage->action->verb;
    bool given = verb->gives.count > 0;
    struct forecast forecast;

    EACH (gift, &verb->gives)
        given = given && !is_undecided(stage, *gift) && stage_holds(stage, *gift, NULL);
    return given || !rehearse(stage, verb->before, &forecast);
}

static enum prospect prospect_of_needs(struct stage *stage)
{
    enum prospect worst = PROSPECT_READY;

    EACH (need, &stage->action->verb->needs) {
        enum prospect prospect = prospect_of_need(stage, need);
        if (prospect == PROSPECT_ABSURD)
            return prospect;
        worst = prospect < worst ? prospect : worst;
    }
    return is_pointless(stage) ? PROSPECT_POINTLESS : worst;
}

enum prospect plan_prospect(struct stage *stage, struct action action)
{
    struct mark mark = stage_mark(stage);
    struct forecast stand_in;

    stage_push(stage, &action);
    plan_fill_slots(stage);

    enum prospect prospect =
        plan_is_redirected(stage, &stand_in) ? stand_in.prospect : prospect_of_needs(stage);
    stage_rollback(stage, &mark);
    return prospect;
}

bool plan_supply(struct stage *stage, struct action *action, enum role slot)
{
    struct thing *actor = world_thing_in(stage->world, action->slots[ROLE_ACTOR]);
    struct things scope = scope_list(stage->arena, stage->world, actor);
    struct action option = *action;
    struct thing *chosen = NULL;
    enum prospect best = PROSPECT_POINTLESS;

    EACH (thing, &scope) {
        if (action_involves(action, *thing) || thing_is(stage->world, *thing, "puzzle"))
            continue;
        action_decide(&option, slot, *thing);

        /* It is better to ask than to use up the turn in weighing a roomful of things. */
        enum prospect prospect = plan_prospect(stage, option);
        if ((prospect == PROSPECT_READY && best == prospect) ||
            stage->run.fuel->burnt > LIMIT_FUEL / 2)
            return false;
        if (prospect >= best)
            chosen = prospect > best ? *thing : NULL;
        best = prospect > best ? prospect : best;
    }
    if (chosen)
        action_decide(action, slot, chosen);
    return chosen != NULL;
}
