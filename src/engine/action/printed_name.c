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
    bool styled;       /* the result is to be a template that has its styles */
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

    struct value text = ctx_eval(ctx, naming->code, naming->thing);
    const char *words = text_trim(ctx->arena, naming->styled ? print_expand(ctx, text, false).text
                                                             : print_plain(ctx, text));
    ctx_pop(ctx);
    naming->words = *words ? words : NULL;
}

/* Names are also wanted for links and menus, once the turn is over and cannot be taken back. So a
 * fault is raised only into running code, and elsewhere leaves the thing its plain name. */
static const char *name_of(struct turn_context *ctx, const struct thing *thing, bool styled)
{
    struct naming naming = {ctx, thing, thing->def->printed_name, NOTHING, NULL, styled};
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

const char *printed_name_of(void *context, const struct thing *thing)
{
    return name_of(context, thing, false);
}

/* Only a template that names a style is run a second time. */
struct value printed_name_styled(struct turn_context *ctx, const struct thing *thing)
{
    const struct code *code = thing->def->printed_name;

    return code && (strstr(code->text, "{style") || strstr(code->text, "{italic}") ||
                    strstr(code->text, "{bold}"))
               ? value_text(name_of(ctx, thing, true))
               : NOTHING;
}

void printed_groups_fill(struct turn_context *ctx, struct nouns *nouns)
{
    EACH (noun, nouns) {
        const struct thing *thing = noun->count > 1 ? world_thing(ctx->world, noun->id) : NULL;
        struct code *code = thing ? thing->def->printed_group : NULL;
        if (!code || is_running(ctx, thing, code))
            continue;

        struct naming naming = {ctx, thing, code, value_int(noun->count), NULL, false};
        run_template(&naming);
        noun->group = naming.words;
    }
}
