#include "engine/characters/behaviour.h"

#include "engine/characters/behaviour_lines.h"
#include "engine/characters/conversation.h"
#include "engine/characters/emotions.h"
#include "engine/characters/say_line.h"
#include "engine/world/feeling.h"

struct behaviours {
    VEC_OF(const struct behaviour *);
};

/* One person, while they make up their mind. */
struct moment {
    struct turn_context *ctx;
    struct thing *person;
    const struct character_def *character;
};

const char *behave_current(struct turn_context *ctx, struct thing *person)
{
    return thing_text(ctx->world, person, KEY_BEHAVIOUR);
}

/* From 0 to 1: the mean, over the goals, of a success function. */
static int64_t success_at(const struct moment *moment, struct code *function,
                          const struct values *goals)
{
    struct turn_context *ctx = moment->ctx;
    int64_t total = 0;

    if (!function)
        return 0;
    EACH (goal, goals) {
        struct value value = run_code(&ctx->run, function, moment->person->id, goal);
        int64_t success =
            value.type == VALUE_NUMBER ? value.number : value_is_true(value) * NUMBER_ONE;
        ctx->run.stopped = false;
        if (success > 0)
            total += success < NUMBER_ONE ? success : NUMBER_ONE;
    }
    return total / goals->count;
}

/* A behaviour with no goals of its own serves the primary one, which may be `nothing`. */
static struct values goals_of(const struct moment *moment, const struct behaviour *behaviour)
{
    struct values goals = {0};

    if (behaviour)
        EACH (id, &behaviour->goals)
            PUSH(moment->ctx->arena, &goals, value_thing(*id));
    if (!goals.count)
        PUSH(moment->ctx->arena, &goals, value_thing(moment->character->goal));
    return goals;
}

static struct behaviours open_behaviours(const struct moment *moment)
{
    struct turn_context *ctx = moment->ctx;
    struct behaviours open = {0};

    EACH (name, &moment->character->behaviours) {
        const struct behaviour *behaviour = dict_get(game_behaviours(ctx->game), *name);
        if (behaviour && ctx_holds(ctx, behaviour->condition, moment->person))
            PUSH(ctx->arena, &open, behaviour);
    }
    return open;
}

/* A trigger that finds the person responsive puts them in the response's ideal state. While that
 * response goes on, the same trigger is only one more thing that has been done. */
static const struct behaviour *triggered(const struct moment *moment, const struct behaviours *open)
{
    struct turn_context *ctx = moment->ctx;
    struct thing *person = moment->person;
    const char *provocations = react_provocations(ctx, person);

    EACH (response, open) {
        EACH (trigger, &(*response)->triggered_by) {
            if (!text_among(*trigger, provocations))
                continue;

            bool repeated = text_equal(behave_current(ctx, person), (*response)->name);
            if (repeated || !ctx_holds(ctx, (*response)->responsive, person)) {
                ctx_trace(ctx, "%s is %s %s", person->id,
                          repeated ? "already responding to" : "not responsive to", *trigger);
                continue;
            }
            EACH (ideal, &(*response)->ideal)
                feeling_set(ctx->world, person, ideal->key,
                            ((const struct value *)ideal->value)->number);
            ctx_trace(ctx, "%s chooses %s, triggered by %s", person->id, (*response)->name,
                      *trigger);
            return *response;
        }
    }
    return NULL;
}

/* The root of the mean square, over the feelings that the ideal names. One that names none is as
 * far off as a feeling is from indifference, and so serves when nothing else is near. */
static int64_t distance_to(const struct moment *moment, const struct behaviour *behaviour)
{
    int64_t squares = 0;

    if (!behaviour->ideal.count)
        return NUMBER_ONE;
    EACH (ideal, &behaviour->ideal) {
        int64_t gap = feeling_get(moment->ctx->world, moment->person, ideal->key) -
                      ((const struct value *)ideal->value)->number;
        squares += gap * gap;
    }
    return (int64_t)integer_sqrt((uint64_t)(squares / behaviour->ideal.count));
}

static const struct behaviour *nearest(const struct moment *moment, const struct behaviours *open)
{
    struct turn_context *ctx = moment->ctx;
    struct buffer why = {.arena = ctx->arena};
    const struct behaviour *best = NULL;
    int64_t least = INT64_MAX;

    EACH (behaviour, open) {
        int64_t distance = distance_to(moment, *behaviour);
        best = distance < least ? *behaviour : best;
        least = distance < least ? distance : least;
        if (ctx->tracing)
            buffer_format(&why, "%s%s %s", why.length ? ", " : "", (*behaviour)->name,
                          number_text(ctx->arena, distance));
    }
    if (best)
        ctx_trace(ctx, "%s chooses %s; distances: %s", moment->person->id, best->name,
                  buffer_text(&why));
    return best;
}

static bool do_deed(const struct moment *moment, struct code *action, const struct value *goal)
{
    return value_is_true(run_code(&moment->ctx->run, action, moment->person->id, goal));
}

static const char *deed_in_words(struct turn_context *ctx, const struct code *action,
                                 const struct value *goal)
{
    struct strings parts = text_split(ctx->arena, action->text, "\"");

    return text_format(ctx->arena, "\"%s\"%s%s", parts.items[parts.count > 1],
                       goal->id ? " for " : "", goal->id ? goal->id : "");
}

/* Each action is really done, weighed, and taken back; one that is refused is not available. */
static void do_the_best(const struct moment *moment, const struct behaviour *behaviour)
{
    struct turn_context *ctx = moment->ctx;
    struct code *function = behaviour->success ? behaviour->success : moment->character->success;
    struct values goals = goals_of(moment, behaviour);
    struct buffer why = {.arena = ctx->arena};
    struct code *best = NULL;
    const struct value *best_goal = NULL;
    int64_t most = -1;

    EACH (action, &behaviour->actions) {
        EACH (goal, &goals) {
            struct mark mark = ctx_mark(ctx);
            int64_t success =
                do_deed(moment, *action, goal) ? success_at(moment, function, &goals) : -1;
            ctx_rollback(ctx, &mark);
            if (ctx->tracing)
                buffer_format(&why, "%s%s %s", why.length ? ", " : "",
                              deed_in_words(ctx, *action, goal),
                              success < 0 ? "refused" : number_text(ctx->arena, success));
            if (success > most) {
                best = *action;
                best_goal = goal;
                most = success;
            }

            /* One that does not name the goal is the same for them all. */
            if (!strstr((*action)->text, "goal"))
                break;
        }
    }
    if (behaviour->actions.count)
        ctx_trace(ctx, "%s does %s; successes: %s", moment->person->id,
                  best ? deed_in_words(ctx, best, best_goal) : "nothing", buffer_text(&why));
    if (best)
        do_deed(moment, best, best_goal);
}

static void take_stock(const struct moment *moment)
{
    struct values primary = goals_of(moment, NULL);

    if (moment->character->success)
        react_to_success(moment->ctx, moment->person,
                         success_at(moment, moment->character->success, &primary));
}

void behave(struct turn_context *ctx, struct thing *person)
{
    struct moment moment = {ctx, person, character_of(ctx->game, person->def)};

    take_stock(&moment);

    struct behaviours open = open_behaviours(&moment);
    const struct behaviour *behaviour = triggered(&moment, &open);
    behaviour = behaviour ? behaviour : nearest(&moment, &open);
    react_forget(ctx, person);

    bool begins = behaviour && !text_equal(behave_current(ctx, person), behaviour->name);
    thing_set(ctx->world, person, KEY_BEHAVIOUR, value_text(behaviour ? behaviour->name : NULL));
    if (!behaviour)
        return;
    if (begins)
        ctx_run(ctx, behaviour->on_begin, person);
    if (!conversation_is_with(ctx, person))
        lines_say_one(ctx, person, behaviour);
    voice_forget(ctx, person);

    struct values goals = goals_of(&moment, behaviour);
    struct things targets = {0};
    EACH (goal, &goals)
        PUSH(ctx->arena, &targets, world_thing_in(ctx->world, *goal));
    react_to(ctx, person, behaviour->name, &targets);
    if (!ctx_ending(ctx))
        do_the_best(&moment, behaviour);
}
