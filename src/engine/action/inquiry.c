/* Defines inquiry_make(), which runs an expression in a context of its own. */
#include "engine/world/inquiry.h"

#include "engine/action/print.h"
#include "engine/action/turn_context.h"

struct inquiry {
    struct turn_context *ctx;
    struct code *expression;
    const struct thing *self;
    struct value answer;
};

static void evaluate(void *context)
{
    struct inquiry *it = context;

    it->answer = print_expand_for_code(it->ctx, ctx_eval(it->ctx, it->expression, it->self), true);
}

struct value inquiry_make(struct world *world, const struct thing *actor, struct code *expression,
                          const struct thing *self)
{
    enum { INQUIRY_FUEL = 10 };
    struct turn_context ctx;
    struct inquiry it = {&ctx, expression, self, NOTHING};
    struct action action = {.slots[ROLE_ACTOR] = value_thing(actor->id)};
    struct fault fault;

    fuel_burn(world_fuel(world), INQUIRY_FUEL);
    ctx_init(&ctx, world_arena(world), world);
    ctx.action = &action;

    struct mark mark = ctx_mark(&ctx);
    *world_inquiring(world) = true;
    bool finished = fault_catch(evaluate, &it, &fault);
    *world_inquiring(world) = false;

    const char *where = finished ? NULL : run_where(&ctx.run);
    ctx_rollback(&ctx, &mark);
    if (where && fault.kind == FAULT_STORY)
        fault_raise(FAULT_STORY, "%s: %s", where, fault.message);
    if (!finished)
        fault_reraise(&fault);
    return it.answer;
}
