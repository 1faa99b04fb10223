/* Defines readonly_eval(), which runs an expression in a context of its own. */
#include "engine/world/readonly_eval.h"

#include "engine/action/print.h"
#include "engine/action/turn_context.h"

struct eval_call {
    struct turn_context *ctx;
    struct code *expression;
    const struct thing *self;
    struct value answer;
};

static void evaluate(void *context)
{
    struct eval_call *it = context;

    it->answer = print_expand_for_code(it->ctx, ctx_eval(it->ctx, it->expression, it->self), true);
}

struct value readonly_eval(struct world *world, const struct thing *actor, struct code *expression,
                           const struct thing *self)
{
    enum { EVAL_FUEL = 10 };
    struct turn_context ctx;
    struct eval_call it = {&ctx, expression, self, NOTHING};
    struct action action = {.slots[ROLE_ACTOR] = value_thing(actor->id)};
    struct fault fault;

    fuel_burn(world_fuel(world), EVAL_FUEL);
    ctx_init(&ctx, world_arena(world), world);
    ctx.action = &action;

    struct mark mark = ctx_mark(&ctx);
    *world_in_readonly_eval(world) = true;
    bool finished = fault_catch(evaluate, &it, &fault);
    *world_in_readonly_eval(world) = false;

    const char *where = finished ? NULL : run_where(&ctx.run);
    ctx_rollback(&ctx, &mark);
    if (where && fault.kind == FAULT_STORY)
        fault_raise(FAULT_STORY, "%s: %s", where, fault.message);
    if (!finished)
        fault_reraise(&fault);
    return it.answer;
}
