/* Runs the templates that name things. Each runs in a copy of the action under way, which records
 * the thing, so that a template that mentions its own thing does not run itself again. */
#include "engine/action/printed_name.h"

#include "engine/action/print.h"

struct naming {
    struct turn_context *ctx;
    const struct thing *thing;
    struct code *code;
    struct value number;
    const char *words; /* the result; null if it is empty */
};

static bool is_running(const struct turn_context *ctx, const struct thing *thing,
                       const struct code *code)
{
    for (const struct action *action = ctx->action; action; action = action->outer)
        if (action->named == thing && action->naming_code == code)
            return true;
    return false;
}

static void run_template(void *context)
{
    struct naming *naming = context;
    struct turn_context *ctx = naming->ctx;
    struct action action = *ctx->action;

    action.named = naming->thing;
    action.naming_code = naming->code;
    action.slots[ROLE_NUMBER] = naming->number;
    ctx_push(ctx, &action);

    const char *words =
        text_trim(ctx->arena, print_plain(ctx, ctx_eval(ctx, naming->code, naming->thing)));
    ctx_pop(ctx);
    naming->words = *words ? words : NULL;
}

/* Names are also wanted for links and menus, once the turn is over and cannot be taken back. So a
 * fault is raised only into running code, and elsewhere leaves the thing its plain name. */
const char *printed_name_of(void *context, const struct thing *thing)
{
    struct turn_context *ctx = context;
    struct naming naming = {ctx, thing, thing->def->printed_name, NOTHING, NULL};
    struct fault fault;

    if (is_running(ctx, thing, naming.code))
        return NULL;

    struct mark mark = ctx_mark(ctx);
    if (ctx->action != &ctx->idle)
        run_template(&naming);
    else
        catch_story_fault(run_template, &naming, &fault);
    ctx_rollback(ctx, &mark);
    return naming.words;
}

void printed_groups_fill(struct turn_context *ctx, struct nouns *nouns)
{
    EACH (noun, nouns) {
        const struct thing *thing = noun->count > 1 ? world_thing(ctx->world, noun->id) : NULL;
        struct code *code = thing ? thing->def->printed_group : NULL;
        if (!code || is_running(ctx, thing, code))
            continue;

        struct naming naming = {ctx, thing, code, value_int(noun->count), NULL};
        run_template(&naming);
        noun->group = naming.words;
    }
}
