#include "engine/action/perform.h"

#include "engine/action/frame_match.h"
#include "engine/action/planner.h"
#include "engine/action/print.h"
#include "engine/world/journal.h"
#include "engine/world/scope.h"

static struct value in_words(struct turn_context *ctx, const char *name)
{
    struct strings words =
        text_split(ctx->arena, strchr(name, ':') ? strchr(name, ':') + 1 : name, "_");

    return value_text(text_join(ctx->arena, &words, " "));
}

/* For a need that has no refusal of its own. */
static void explain(struct turn_context *ctx, const struct need *need)
{
    const struct action *action = ctx->action;
    struct goal goal = plan_goal(ctx, need->condition);
    struct value about[3] = {action->slots[goal.form == GOAL_NONE ? ROLE_NOUN : goal.slot],
                             value_truth(goal.negated)};
    const char *message = MSG_UNMET;

    if (about[0].type == VALUE_NOTHING) {
        message = goal.form == GOAL_NONE ? MSG_UNMET : MSG_UNMET_LACKING;
    } else if (goal.form == GOAL_HELD || goal.form == GOAL_REACHABLE) {
        message = goal.form == GOAL_HELD ? MSG_UNMET_HELD : MSG_UNMET_REACHABLE;
    } else if (goal.form == GOAL_INSIDE) {
        message = MSG_UNMET_INSIDE;
        about[2] = action->slots[goal.holder];
    } else if (goal.form == GOAL_ATTRIBUTE && !game_attribute(ctx->game, goal.attribute)->fixed) {
        message = MSG_UNMET_STATE;
        about[2] = in_words(ctx, goal.attribute);
    } else if (goal.form != GOAL_NONE) {
        message = goal.slot == ROLE_NOUN ? MSG_UNMET_NOUN : MSG_UNMET_MEANS;
        about[1] = in_words(ctx, action->verb->name);
    }
    print_message(ctx, print_voice(ctx), message, about);
}

/* Says why a need is unmet. What a failed step has said since `from` follows as the deeper reason:
 * "The door is locked. You have no key that fits it." */
static void refuse_for(struct turn_context *ctx, const struct need *need, int from)
{
    struct prose *prose = &ctx->prose;
    int before = prose->count;

    while (from < before && prose->items[from].style == REPORT_STEP)
        from++;
    if (need->refusal)
        print_text(ctx, run_code(&ctx->run, need->refusal, NULL, NULL), print_voice(ctx),
                   REPORT_NONE);
    else if (from == before)
        explain(ctx, need);
    if (prose->count > before)
        prose_bring_forward(prose, from);
}

/* Takes a step towards a need; or, to reach a thing, one for each container in the way. */
static bool pursue(struct turn_context *ctx, const struct need *need)
{
    int from = ctx->prose.count;
    struct action taken = {0};

    for (;;) {
        struct action step;
        plan_step(ctx, need, &step);
        if (!step.verb ||
            (taken.verb && value_equal(step.slots[ROLE_NOUN], taken.slots[ROLE_NOUN])))
            break;
        taken = step;
        if (!perform(ctx, step) || ctx_ending(ctx))
            break;
        if (plan_is_met(ctx, need))
            return true;
    }
    if (!ctx_ending(ctx))
        refuse_for(ctx, need, from);
    return false;
}

/* The hopeless are found first, so that nothing is opened for an action that cannot work: needs
 * for which there is no step at all, then those whose step would fail, then the rest in order. */
static bool meet_needs(struct turn_context *ctx)
{
    const struct verb *verb = ctx->action->verb;
    bool *met = NEW_ARRAY(ctx->arena, bool, verb->needs.count);
    const struct need *doomed = NULL;

    for (int i = 0; i < verb->needs.count; i++) {
        const struct need *need = &verb->needs.items[i];
        struct action step;
        met[i] = plan_is_met(ctx, need);
        if (met[i] || plan_step(ctx, need, &step) >= PLAN_INDIRECT)
            continue;
        if (!step.verb) {
            refuse_for(ctx, need, ctx->prose.count);
            return false;
        }
        doomed = doomed ? doomed : need;
    }

    /* Even a doomed step is tried: one of its frames may have a better answer, or a way through. */
    if (doomed && !pursue(ctx, doomed))
        return false;

    bool stepped = doomed != NULL;
    for (int i = 0; i < verb->needs.count; i++) {
        const struct need *need = &verb->needs.items[i];
        if (stepped ? plan_is_met(ctx, need) : met[i])
            continue;
        if (!pursue(ctx, need))
            return false;
        stepped = true;
    }
    return true;
}

static bool run_frames(struct turn_context *ctx, const struct frame_matches *matches, bool after)
{
    EACH (match, matches)
        if (!ctx_run(ctx, after ? match->frame->after : match->frame->before, match->owner))
            return false;
    return true;
}

static const struct frame_match *find_instead(const struct frame_matches *matches)
{
    EACH (match, matches)
        if (match->frame->instead)
            return match;
    return NULL;
}

static bool take_effect(struct turn_context *ctx, const struct frame_matches *matches)
{
    struct action *action = ctx->action;
    const struct frame_match *instead = find_instead(matches);

    if (instead)
        return ctx_run(ctx, instead->frame->instead, instead->owner);
    action->began = journal_mark(ctx->world);
    if (!ctx_run(ctx, action->verb->effect, NULL))
        return false;
    if (action->verb->report)
        print_text(ctx, run_code(&ctx->run, action->verb->report, NULL, NULL), print_voice(ctx),
                   action->implied ? REPORT_STEP : REPORT_ACTION);
    return run_frames(ctx, matches, true);
}

/* The event comes after those of its steps, and before any that its own code sets off. */
static bool conclude(struct turn_context *ctx, const struct frame_matches *matches, bool ready)
{
    int event = ctx->events.count;

    PUSH(ctx->arena, &ctx->events, (struct event){*ctx->action, false});

    bool done = ready && take_effect(ctx, matches);
    ctx->events.items[event].done = done;
    return done;
}

/* A bit for each slot whose thing is where the actor is. */
static unsigned slots_at_hand(struct turn_context *ctx)
{
    unsigned slots = 0;

    for (enum role slot = ROLE_NOUN; slot <= ROLE_THIRD; slot++)
        if (scope_is_near(ctx_actor(ctx), ctx_thing(ctx, slot)))
            slots |= 1U << slot;
    return slots;
}

/* A step can have a surprise in it, such as a trapdoor, that parts the actor from the things. */
static bool get_ready(struct turn_context *ctx)
{
    unsigned at_hand = slots_at_hand(ctx);

    if (!meet_needs(ctx))
        return false;

    unsigned lost = at_hand & ~slots_at_hand(ctx);
    if (lost)
        print_message(
            ctx, print_voice(ctx), MSG_UNMET_REACHABLE,
            (struct value[]){ctx->action->slots[__builtin_ctz(lost)], value_truth(false)});
    return !lost;
}

static bool carry_out(struct turn_context *ctx, const struct frame_matches *matches)
{
    return conclude(ctx, matches,
                    run_frames(ctx, matches, false) &&
                        ctx_run(ctx, ctx->action->verb->before, NULL) && get_ready(ctx));
}

static struct frame_matches cues_of(struct turn_context *ctx, struct action action)
{
    ctx_push(ctx, &action);
    plan_fill_slots(ctx);

    struct frame_matches matches = frames_matching(ctx);
    ctx_pop(ctx);
    return matches;
}

static bool has_cue(const struct frame_matches *matches, const struct frame_match *wanted)
{
    EACH (match, matches)
        if (match->frame == wanted->frame && match->owner == wanted->owner)
            return true;
    return false;
}

/* A verb's `means` stands another command in for this one, as ENTER DOOR stands for GO NORTH.
 * Frames that name this verb still have their say, but one that fits both sees only the other. */
static bool redirect(struct turn_context *ctx, const struct frame_matches *all,
                     const struct action *stand_in)
{
    struct frame_matches theirs = cues_of(ctx, *stand_in);
    struct frame_matches matches = {0};

    EACH (match, all)
        if (match->names_verb && !has_cue(&theirs, match))
            PUSH(ctx->arena, &matches, *match);

    bool ready = run_frames(ctx, &matches, false);
    if (!ready || find_instead(&matches))
        return conclude(ctx, &matches, ready);

    ctx->action->redirected = true;
    bool done = ctx_run(ctx, ctx->action->verb->means, NULL);
    ctx->action->redirected = false;
    return done && run_frames(ctx, &matches, true);
}

bool perform(struct turn_context *ctx, struct action action)
{
    ctx_push(ctx, &action);

    struct thing *actor = ctx_actor(ctx);
    action.witnessed = print_is_witnessed(ctx);
    if (actor != world_player(ctx->world) && !action.implied)
        scope_notice(ctx->arena, ctx->world, actor);
    plan_fill_slots(ctx);

    struct frame_matches matches = frames_matching(ctx);
    struct dry_run stand_in;
    bool done = plan_is_redirected(ctx, &stand_in) ? redirect(ctx, &matches, &stand_in.action)
                                                   : carry_out(ctx, &matches);
    ctx_pop(ctx);
    return done;
}
