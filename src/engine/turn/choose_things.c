#include "engine/turn/choose_things.h"

#include "engine/action/frame_match.h"

/* Things, each with a mark; higher is better. */
struct ranking {
    struct things things;
    int *marks;
};

static enum prospect prospect_with(struct stage *stage, struct action action, enum role slot,
                                   const struct thing *thing)
{
    action_decide(&action, slot, thing);
    return plan_prospect(stage, action);
}

static struct ranking rank(struct stage *stage, struct action action, enum role slot,
                           const struct things *things)
{
    struct ranking ranking = {*things, NEW_ARRAY(stage->arena, int, things->count)};

    for (int i = 0; i < things->count; i++)
        ranking.marks[i] = (int)prospect_with(stage, action, slot, things->items[i]);
    return ranking;
}

static int top_mark(const struct ranking *ranking)
{
    int top = 0;

    for (int i = 0; i < ranking->things.count; i++)
        top = ranking->marks[i] > top ? ranking->marks[i] : top;
    return top;
}

static struct things marked(struct stage *stage, const struct ranking *ranking, int least, int most)
{
    struct things things = {0};

    for (int i = 0; i < ranking->things.count; i++)
        if (ranking->marks[i] >= least && ranking->marks[i] <= most)
            PUSH(stage->arena, &things, ranking->things.items[i]);
    return things;
}

static struct things first_of(struct things things)
{
    things.count = things.room = things.count > 0;
    return things;
}

static bool are_alike(struct stage *stage, struct thing *a, struct thing *b)
{
    struct world *world = stage->world;
    const struct strings *left = &vocabulary_of(stage->arena, world, a)->words;
    const struct strings *right = &vocabulary_of(stage->arena, world, b)->words;

    EACH (word, left)
        if (strings_find(right, *word) < 0)
            return false;
    return left->count == right->count && !thing_is(world, a, "door") && !a->mould->frames.count &&
           !b->mould->frames.count &&
           value_equal(thing_get(world, a, "description"), thing_get(world, b, "description")) &&
           !thing_contents(world, a)->count && !thing_contents(world, b)->count;
}

bool pick_are_alike(struct stage *stage, const struct things *things)
{
    for (int i = 1; i < things->count; i++)
        if (!are_alike(stage, things->items[0], things->items[i]))
            return false;
    return true;
}

/* "glass" means the wine glass before the glass dome. */
static struct things headed_by(struct stage *stage, struct things things, const char *head)
{
    struct things headed = {0};

    EACH (thing, &things)
        if (strings_find(&vocabulary_of(stage->arena, stage->world, *thing)->heads, head) >= 0)
            PUSH(stage->arena, &headed, *thing);
    return headed.count ? headed : things;
}

static bool any_has_frames(struct stage *stage, const struct things *things)
{
    EACH (thing, things)
        if (cues_frames_of(stage, *thing).count)
            return true;
    return false;
}

struct things pick_one(struct stage *stage, struct action action, enum role slot,
                       const struct group *group, const struct things *taken)
{
    struct things free = {0};

    if (group->things.count == 1)
        return group->things;
    EACH (thing, &group->things)
        if (!action_involves(&action, *thing) && !things_include(taken, *thing))
            PUSH(stage->arena, &free, *thing);
    if (free.count <= 1)
        return first_of(free.count ? free : group->things);

    struct ranking ranking = rank(stage, action, slot, &free);
    int top = top_mark(&ranking);
    if (group->kind == GROUP_LATEST)
        return first_of(
            marked(stage, &ranking, top >= PROSPECT_BLOCKED ? PROSPECT_BLOCKED : 0, top));

    struct things best = headed_by(stage, marked(stage, &ranking, top, top), group->head);
    bool all_refused = top == PROSPECT_ABSURD && !any_has_frames(stage, &best);
    if (group->kind == GROUP_COUNT || all_refused || pick_are_alike(stage, &best))
        return first_of(best);
    return best;
}

static bool is_part_of_all(struct stage *stage, struct action action, const struct group *group,
                           struct thing *thing)
{
    const struct thing *second = world_thing_in(stage->world, action.slots[ROLE_SECOND]);

    action.slots[ROLE_NOUN] = NOTHING;
    if (action_involves(&action, thing) || (second && thing_inside(second, thing)))
        return false;
    if (!action.verb->all || group->placed)
        return !thing_is(stage->world, thing, "scenery") &&
               prospect_with(stage, action, ROLE_NOUN, thing) >= PROSPECT_BLOCKED;

    struct mark mark = stage_mark(stage);
    action.slots[ROLE_NOUN] = value_thing(thing->id);
    stage_push(stage, &action);
    bool included = stage_holds(stage, action.verb->all, NULL);
    stage_rollback(stage, &mark);
    return included;
}

struct things pick_many(struct stage *stage, struct action action, const struct group *group)
{
    struct things picked = {0};

    if (group->kind == GROUP_ALL) {
        EACH (thing, &group->things)
            if (is_part_of_all(stage, action, group, *thing))
                PUSH(stage->arena, &picked, *thing);
        return picked;
    }

    struct ranking ranking = rank(stage, action, ROLE_NOUN, &group->things);
    if (group->kind == GROUP_SEVERAL) {
        picked = marked(stage, &ranking, PROSPECT_BLOCKED, PROSPECT_READY);
        if (!picked.count)
            return first_of(group->things);
        picked.count = picked.count > group->spared ? picked.count - group->spared : 0;
        return picked;
    }
    for (int mark = PROSPECT_READY; mark >= 0; mark--) {
        struct things equals = marked(stage, &ranking, mark, mark);
        EACH (thing, &equals)
            if (picked.count < group->count)
                PUSH(stage->arena, &picked, *thing);
    }
    return picked;
}
