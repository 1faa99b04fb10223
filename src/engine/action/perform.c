#include "engine/action/perform.h"

#include "engine/action/frame_match.h"
#include "engine/action/planner.h"
#include "engine/action/print.h"
#include "engine/world/journal.h"
#include "engine/world/scope.h"

static struct value in_words(struct stage *stage, const char *name)
{
    struct strings words =
        text_split(stage->arena, strchr(name, ':') ? strchr(name, ':') + 1 : name, "_");

    return value_text(text_join(stage->arena, &words, " "));
}

/* For a need that has no refusal of its own. */
static void explain(struct stage *stage, const struct need *need)
{
    const struct action *action = stage->action;
    struct goal goal = plan_goal(stage, need->condition);
    struct value about[3] = {action->slots[goal.form == GOAL_NONE ? ROLE_NOUN : goal.slot],
                             value_truth(goal.negated)};
    const char *message = "unmet";

    if (about[0].type == VALUE_NOTHING) {
        message = goal.form == GOAL_NONE ? "unmet" : "unmet_lacking";
    } else if (goal.form == GOAL_HELD || goal.form == GOAL_REACHABLE) {
        message = goal.form == GOAL_HELD ? "unmet_held" : "unmet_reachable";
    } else if (goal.form == GOAL_INSIDE) {
        message = "unmet_inside";
        about[2] = action->slots[goal.holder];
    } else if (goal.form == GOAL_ATTRIBUTE && !game_attribute(stage->game, goal.attribute)->fixed) {
        message = "unmet_state";
        about[2] = in_words(stage, goal.attribute);
    } else if (goal.form != GOAL_NONE) {
        message = goal.slot == ROLE_NOUN ? "unmet_noun" : "unmet_means";
        about[1] = in_words(stage, action->verb->name);
    }
    speech_message(stage, speech_voice(stage), message, about);
}

/* Says why a need is unmet. What a failed step has said since `from` follows as the deeper reason:
 * "The door is locked. You have no key that fits it." */
static void refuse_for(struct stage *stage, const struct need *need, int from)
{
    struct prose *prose = &stage->prose;
    int before = prose->count;

    while (from < before && prose->items[from].manner == MANNER_STEP)
        from++;
    if (need->refusal)
        speech_say(stage, run_code(&stage->run, need->refusal, NULL, NULL), speech_voice(stage),
                   MANNER_PLAIN);
    else if (from == before)
        explain(stage, need);
    if (prose->count > before)
        prose_bring_forward(prose, from);
}

/* Takes a step towards a need; or, to reach a thing, one for each container in the way. */
static bool pursue(struct stage *stage, const struct need *need)
{
    int from = stage->prose.count;
    struct action taken = {0};

    for (;;) {
        struct action step;
        plan_step(stage, need, &step);
        if (!step.verb ||
            (taken.verb && value_equal(step.slots[ROLE_NOUN], taken.slots[ROLE_NOUN])))
            break;
        taken = step;
        if (!perform(stage, step) || stage_ending(stage))
            break;
        if (plan_is_met(stage, need))
            return true;
    }
    if (!stage_ending(stage))
        refuse_for(stage, need, from);
    return false;
}

/* The hopeless are found first, so that nothing is opened for an action that cannot work: needs
 * for which there is no step at all, then those whose step would fail, then the rest in order. */
static bool meet_needs(struct stage *stage)
{
    const struct verb *verb = stage->action->verb;
    bool *met = NEW_ARRAY(stage->arena, bool, verb->needs.count);
    const struct need *doomed = NULL;

    for (int i = 0; i < verb->needs.count; i++) {
        const struct need *need = &verb->needs.items[i];
        struct action step;
        met[i] = plan_is_met(stage, need);
        if (met[i] || plan_step(stage, need, &step) >= PROSPECT_INDIRECT)
            continue;
        if (!step.verb) {
            refuse_for(stage, need, stage->prose.count);
            return false;
        }
        doomed = doomed ? doomed : need;
    }

    /* Even a doomed step is tried: one of its frames may have a better answer, or a way through. */
    if (doomed && !pursue(stage, doomed))
        return false;

    bool stepped = doomed != NULL;
    for (int i = 0; i < verb->needs.count; i++) {
        const struct need *need = &verb->needs.items[i];
        if (stepped ? plan_is_met(stage, need) : met[i])
            continue;
        if (!pursue(stage, need))
            return false;
        stepped = true;
    }
    return true;
}

static bool run_frames(struct stage *stage, const struct cues *cues, bool after)
{
    EACH (cue, cues)
        if (!stage_run(stage, after ? cue->frame->after : cue->frame->before, cue->owner))
            return false;
    return true;
}

static const struct cue *find_instead(const struct cues *cues)
{
    EACH (cue, cues)
        if (cue->frame->instead)
            return cue;
    return NULL;
}

static bool take_effect(struct stage *stage, const struct cues *cues)
{
    struct action *action = stage->action;
    const struct cue *instead = find_instead(cues);

    if (instead)
        return stage_run(stage, instead->frame->instead, instead->owner);
    action->began = journal_mark(stage->world);
    if (!stage_run(stage, action->verb->effect, NULL))
        return false;
    if (action->verb->report)
        speech_say(stage, run_code(&stage->run, action->verb->report, NULL, NULL),
                   speech_voice(stage), action->implied ? MANNER_STEP : MANNER_REPORT);
    return run_frames(stage, cues, true);
}

/* The event comes after those of its steps, and before any that its own code sets off. */
static bool conclude(struct stage *stage, const struct cues *cues, bool ready)
{
    int event = stage->events.count;

    PUSH(stage->arena, &stage->events, (struct event){*stage->action, false});

    bool done = ready && take_effect(stage, cues);
    stage->events.items[event].done = done;
    return done;
}

/* A bit for each slot whose thing is where the actor is. */
static unsigned slots_at_hand(struct stage *stage)
{
    unsigned slots = 0;

    for (enum role slot = ROLE_NOUN; slot <= ROLE_THIRD; slot++)
        if (scope_is_near(stage_actor(stage), stage_thing(stage, slot)))
            slots |= 1U << slot;
    return slots;
}

/* A step can have a surprise in it, such as a trapdoor, that parts the actor from the things. */
static bool get_ready(struct stage *stage)
{
    unsigned at_hand = slots_at_hand(stage);

    if (!meet_needs(stage))
        return false;

    unsigned lost = at_hand & ~slots_at_hand(stage);
    if (lost)
        speech_message(
            stage, speech_voice(stage), "unmet_reachable",
            (struct value[]){stage->action->slots[__builtin_ctz(lost)], value_truth(false)});
    return !lost;
}

static bool carry_out(struct stage *stage, const struct cues *cues)
{
    return conclude(stage, cues,
                    run_frames(stage, cues, false) &&
                        stage_run(stage, stage->action->verb->before, NULL) && get_ready(stage));
}

static struct cues cues_of(struct stage *stage, struct action action)
{
    stage_push(stage, &action);
    plan_fill_slots(stage);

    struct cues cues = cues_find(stage);
    stage_pop(stage);
    return cues;
}

static bool has_cue(const struct cues *cues, const struct cue *wanted)
{
    EACH (cue, cues)
        if (cue->frame == wanted->frame && cue->owner == wanted->owner)
            return true;
    return false;
}

/* A verb's `means` stands another command in for this one, as ENTER DOOR stands for GO NORTH.
 * Frames that name this verb still have their say, but one that fits both sees only the other. */
static bool redirect(struct stage *stage, const struct cues *all, const struct action *stand_in)
{
    struct cues theirs = cues_of(stage, *stand_in);
    struct cues cues = {0};

    EACH (cue, all)
        if (cue->names_verb && !has_cue(&theirs, cue))
            PUSH(stage->arena, &cues, *cue);

    bool ready = run_frames(stage, &cues, false);
    if (!ready || find_instead(&cues))
        return conclude(stage, &cues, ready);

    stage->action->redirected = true;
    bool done = stage_run(stage, stage->action->verb->means, NULL);
    stage->action->redirected = false;
    return done && run_frames(stage, &cues, true);
}

bool perform(struct stage *stage, struct action action)
{
    stage_push(stage, &action);

    struct thing *actor = stage_actor(stage);
    action.witnessed = speech_is_witnessed(stage);
    if (actor != world_player(stage->world) && !action.implied)
        scope_notice(stage->arena, stage->world, actor);
    plan_fill_slots(stage);

    struct cues cues = cues_find(stage);
    struct forecast stand_in;
    bool done = plan_is_redirected(stage, &stand_in) ? redirect(stage, &cues, &stand_in.action)
                                                     : carry_out(stage, &cues);
    stage_pop(stage);
    return done;
}
