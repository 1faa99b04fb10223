#include "engine/turn/choose_things.h"

#include "engine/action/frame_match.h"

/* Things, each with a mark; higher is better. */
struct ranking {
    struct things things;
    int *marks;
};

static enum feasibility prospect_with(struct turn_context *ctx, struct action action,
                                      enum role slot, const struct thing *thing)
{
    action_decide(&action, slot, thing);
    return plan_assess(ctx, action);
}

static struct ranking rank(struct turn_context *ctx, struct action action, enum role slot,
                           const struct things *things)
{
    struct ranking ranking = {*things, NEW_ARRAY(ctx->arena, int, things->count)};

    for (int i = 0; i < things->count; i++)
        ranking.marks[i] = (int)prospect_with(ctx, action, slot, things->items[i]);
    return ranking;
}

static int top_mark(const struct ranking *ranking)
{
    int top = 0;

    for (int i = 0; i < ranking->things.count; i++)
        top = ranking->marks[i] > top ? ranking->marks[i] : top;
    return top;
}

static struct things marked(struct turn_context *ctx, const struct ranking *ranking, int least,
                            int most)
{
    struct things things = {0};

    for (int i = 0; i < ranking->things.count; i++)
        if (ranking->marks[i] >= least && ranking->marks[i] <= most)
            PUSH(ctx->arena, &things, ranking->things.items[i]);
    return things;
}

static struct things first_of(struct things things)
{
    things.count = things.room = things.count > 0;
    return things;
}

static bool are_alike(struct turn_context *ctx, struct thing *a, struct thing *b)
{
    struct world *world = ctx->world;
    const struct strings *left = &vocabulary_of(ctx->arena, world, a)->words;
    const struct strings *right = &vocabulary_of(ctx->arena, world, b)->words;

    EACH (word, left)
        if (strings_find(right, *word) < 0)
            return false;
    return left->count == right->count && !thing_is(world, a, ATTR_DOOR) && !a->def->frames.count &&
           !b->def->frames.count &&
           value_equal(thing_get(world, a, ATTR_DESCRIPTION),
                       thing_get(world, b, ATTR_DESCRIPTION)) &&
           !thing_contents(world, a)->count && !thing_contents(world, b)->count;
}

bool things_are_alike(struct turn_context *ctx, const struct things *things)
{
    for (int i = 1; i < things->count; i++)
        if (!are_alike(ctx, things->items[0], things->items[i]))
            return false;
    return true;
}

/* "glass" means the wine glass before the glass dome. */
static struct things headed_by(struct turn_context *ctx, struct things things, const char *head)
{
    struct things headed = {0};

    EACH (thing, &things)
        if (strings_find(&vocabulary_of(ctx->arena, ctx->world, *thing)->heads, head) >= 0)
            PUSH(ctx->arena, &headed, *thing);
    return headed.count ? headed : things;
}

static bool any_has_frames(struct turn_context *ctx, const struct things *things)
{
    EACH (thing, things)
        if (frames_of_thing(ctx, *thing).count)
            return true;
    return false;
}

struct things choose_thing(struct turn_context *ctx, struct action action, enum role slot,
                           const struct noun_group *group, const struct things *taken)
{
    struct things free = {0};

    if (group->things.count == 1)
        return group->things;
    EACH (thing, &group->things)
        if (!action_involves(&action, *thing) && !things_include(taken, *thing))
            PUSH(ctx->arena, &free, *thing);
    if (free.count <= 1)
        return first_of(free.count ? free : group->things);

    struct ranking ranking = rank(ctx, action, slot, &free);
    int top = top_mark(&ranking);
    if (group->kind == GROUP_LATEST)
        return first_of(marked(ctx, &ranking, top >= PLAN_BLOCKED ? PLAN_BLOCKED : 0, top));

    struct things best = headed_by(ctx, marked(ctx, &ranking, top, top), group->head);
    bool all_refused = top == PLAN_ABSURD && !any_has_frames(ctx, &best);
    if (group->kind == GROUP_COUNT || all_refused || things_are_alike(ctx, &best))
        return first_of(best);
    return best;
}

static bool is_part_of_all(struct turn_context *ctx, struct action action,
                           const struct noun_group *group, struct thing *thing)
{
    const struct thing *second = world_thing_in(ctx->world, action.slots[ROLE_SECOND]);

    action.slots[ROLE_NOUN] = NOTHING;
    if (action_involves(&action, thing) || (second && thing_inside(second, thing)))
        return false;
    if (!action.verb->all || group->placed)
        return !thing_is(ctx->world, thing, ATTR_SCENERY) &&
               prospect_with(ctx, action, ROLE_NOUN, thing) >= PLAN_BLOCKED;

    struct mark mark = ctx_mark(ctx);
    action.slots[ROLE_NOUN] = value_thing(thing->id);
    ctx_push(ctx, &action);
    bool included = ctx_holds(ctx, action.verb->all, NULL);
    ctx_rollback(ctx, &mark);
    return included;
}

struct things choose_things(struct turn_context *ctx, struct action action,
                            const struct noun_group *group)
{
    struct things picked = {0};

    if (group->kind == GROUP_ALL) {
        EACH (thing, &group->things)
            if (is_part_of_all(ctx, action, group, *thing))
                PUSH(ctx->arena, &picked, *thing);
        return picked;
    }

    struct ranking ranking = rank(ctx, action, ROLE_NOUN, &group->things);
    if (group->kind == GROUP_SEVERAL) {
        picked = marked(ctx, &ranking, PLAN_BLOCKED, PLAN_READY);
        if (!picked.count)
            return first_of(group->things);
        picked.count = picked.count > group->spared ? picked.count - group->spared : 0;
        return picked;
    }
    for (int mark = PLAN_READY; mark >= 0; mark--) {
        struct things equals = marked(ctx, &ranking, mark, mark);
        EACH (thing, &equals)
            if (picked.count < group->count)
                PUSH(ctx->arena, &picked, *thing);
    }
    return picked;
}
