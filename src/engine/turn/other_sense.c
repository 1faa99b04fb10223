/* Decides whether a verb's `may_mean` applies, and runs it. */
#include "engine/turn/other_sense.h"

#include "engine/action/frame_match.h"

bool action_is_framed(struct turn_context *ctx, struct action action, unsigned slots)
{
    struct mark mark = ctx_mark(ctx);

    ctx_push(ctx, &action);
    plan_fill_slots(ctx);

    struct frame_matches matches = frames_matching(ctx);
    ctx_rollback(ctx, &mark);
    EACH (match, &matches)
        if (match->names_verb && (match->things_named & slots) == slots)
            return true;
    return false;
}

static bool is_storys(const struct code *code)
{
    return code && !code->library;
}

/* Whether a story has given a verb of the library's some behaviour of its own. */
static bool is_taken_over(const struct verb *verb)
{
    return verb->may_mean->library && (is_storys(verb->means) || is_storys(verb->before) ||
                                       is_storys(verb->effect) || is_storys(verb->report));
}

bool other_sense_taken(struct turn_context *ctx, const struct decision *decision)
{
    struct action action = decision->action;

    if (!action.verb->may_mean || decision->things.count > 1 || is_taken_over(action.verb))
        return false;

    struct mark mark = ctx_mark(ctx);
    ctx_push(ctx, &action);
    ctx_run(ctx, action.verb->may_mean, NULL);

    struct command_override override = ctx->flags.override;
    ctx_rollback(ctx, &mark);
    if ((override.kind != OVERRIDE_REWORD && override.kind != OVERRIDE_PUZZLED) ||
        action_is_framed(ctx, decision->action, 0))
        return false;
    ctx->flags.override = override;
    return true;
}
