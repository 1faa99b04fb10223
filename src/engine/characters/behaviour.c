#include "engine/characters/behaviour.h"

#include "engine/characters/behaviour_lines.h"
#include "engine/characters/emotions.h"
#include "engine/characters/conversation.h"
#include "engine/characters/say_line.h"
#include "engine/world/feeling.h"

struct behaviours {
    VEC_OF(const struct behaviour *);
};

/* One person, while they make up their mind. */
struct moment {
    struct stage *stage;
    struct thing *person;
    const struct mind *mind;
};

const char *behave_current(struct stage *stage, struct thing *person)
{
    return thing_text(stage->world, person, KEY_BEHAVIOUR);
}

/* From 0 to 1: the mean, over the goals, of a success function. */
static int64_t success_at(const struct moment *moment, struct code *function,
                          const struct values *goals)
{
    struct stage *stage = moment->stage;
    int64_t total = 0;

    if (!function)
        return 0;
    EACH (goal, goals) {
        struct value value = run_code(&stage->run, function, moment->person->id, goal);
        int64_t success =
            value.type == VALUE_NUMBER ? value.number : value_is_true(value) * NUMBER_ONE;
        stage->run.stopped = false;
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
            PUSH(moment->stage->arena, &goals, value_thing(*id));
    if (!goals.count)
        PUSH(moment->stage->arena, &goals, value_thing(moment->mind->goal));
    return goals;
}

static struct behaviours open_behaviours(const struct moment *moment)
{
    struct stage *stage = moment->stage;
    struct behaviours open = {0};

    EACH (name, &moment->mind->behaviours) {
        const struct behaviour *behaviour = map_get(mind_behaviours(stage->game), *name);
        if (behaviour && stage_holds(stage, behaviour->condition, moment->person))
            PUSH(stage->arena, &open, behaviour);
    }
    return open;
}

/* A trigger that finds the person responsive puts them in the response's ideal state. While that
 * response goes on, the same trigger is only one more thing that has been done. */
static const struct behaviour *triggered(const struct moment *moment, const struct behaviours *open)
{
    struct stage *stage = moment->stage;
    struct thing *person = moment->person;
    const char *provocations = react_provocations(stage, person);

    EACH (response, open) {
        EACH (trigger, &(*response)->triggered_by) {
            if (!text_among(*trigger, provocations))
                continue;

            bool repeated = text_equal(behave_current(stage, person), (*response)->name);
            if (repeated || !stage_holds(stage, (*response)->responsive, person)) {
                stage_trace(stage, "%s is %s %s", person->id,
                            repeated ? "already responding to" : "not responsive to", *trigger);
                continue;
            }
            EACH (ideal, &(*response)->ideal)
                feeling_set(stage->world, person, ideal->key,
                            ((const struct value *)ideal->value)->number);
            stage_trace(stage, "%s chooses %s, triggered by %s", person->id, (*response)->name,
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
        int64_t gap = feeling_get(moment->stage->world, moment->person, ideal->key) -
                      ((const struct value *)ideal->value)->number;
        squares += gap * gap;
    }
    return (int64_t)number_whole_root((uint64_t)(squares / behaviour->ideal.count));
}

static const struct behaviour *nearest(const struct moment *moment, const struct behaviours *open)
{
    struct stage *stage = moment->stage;
    struct buffer why = {.arena = stage->arena};
    const struct behaviour *best = NULL;
    int64_t least = INT64_MAX;

    EACH (behaviour, open) {
        int64_t distance = distance_to(moment, *behaviour);
        best = distance < least ? *behaviour : best;
        least = distance < least ? distance : least;
        if (stage->tracing)
            buffer_format(&why, "%s%s %s", why.length ? ", " : "", (*behaviour)->name,
                          number_text(stage->arena, distance));
    }
    if (best)
        stage_trace(stage, "%s chooses %s; distances: %s", moment->person->id, best->name,
                    buffer_text(&why));
    return best;
}

static bool do_deed(const struct moment *moment, struct code *deed, const struct value *goal)
{
    return value_is_true(run_code(&moment->stage->run, deed, moment->person->id, goal));
}

static const char *deed_in_words(struct stage *stage, const struct code *deed,
                                 const struct value *goal)
{
    struct strings parts = text_split(stage->arena, deed->text, "\"");

    return text_format(stage->arena, "\"%s\"%s%s", parts.items[parts.count > 1],
                       goal->id ? " for " : "", goal->id ? goal->id : "");
}

/* Each action is really done, weighed, and taken back; one that is refused is not available. */
static void do_the_best(const struct moment *moment, const struct behaviour *behaviour)
{
    struct stage *stage = moment->stage;
    struct code *function = behaviour->success ? behaviour->success : moment->mind->success;
    struct values goals = goals_of(moment, behaviour);
    struct buffer why = {.arena = stage->arena};
    struct code *best = NULL;
    const struct value *best_goal = NULL;
    int64_t most = -1;

    EACH (deed, &behaviour->actions) {
        EACH (goal, &goals) {
            struct mark mark = stage_mark(stage);
            int64_t success =
                do_deed(moment, *deed, goal) ? success_at(moment, function, &goals) : -1;
            stage_rollback(stage, &mark);
            if (stage->tracing)
                buffer_format(&why, "%s%s %s", why.length ? ", " : "",
                              deed_in_words(stage, *deed, goal),
                              success < 0 ? "refused" : number_text(stage->arena, success));
            if (success > most) {
                best = *deed;
                best_goal = goal;
                most = success;
            }

            /* One that does not name the goal is the same for them all. */
            if (!strstr((*deed)->text, "goal"))
                break;
        }
    }
    if (behaviour->actions.count)
        stage_trace(stage, "%s does %s; successes: %s", moment->person->id,
                    best ? deed_in_words(stage, best, best_goal) : "nothing", buffer_text(&why));
    if (best)
        do_deed(moment, best, best_goal);
}

static void take_stock(const struct moment *moment)
{
    struct values primary = goals_of(moment, NULL);

    if (moment->mind->success)
        react_to_success(moment->stage, moment->person,
                         success_at(moment, moment->mind->success, &primary));
}

void behave(struct stage *stage, struct thing *person)
{
    struct moment moment = {stage, person, mind_of(stage->game, person->mould)};

    take_stock(&moment);

    struct behaviours open = open_behaviours(&moment);
    const struct behaviour *behaviour = triggered(&moment, &open);
    behaviour = behaviour ? behaviour : nearest(&moment, &open);
    react_forget(stage, person);

    bool begins = behaviour && !text_equal(behave_current(stage, person), behaviour->name);
    thing_set(stage->world, person, KEY_BEHAVIOUR, value_text(behaviour ? behaviour->name : NULL));
    if (!behaviour)
        return;
    if (begins)
        stage_run(stage, behaviour->on_begin, person);
    if (!talk_is_with(stage, person))
        lines_say_one(stage, person, behaviour);
    voice_forget(stage, person);

    struct values goals = goals_of(&moment, behaviour);
    struct things targets = {0};
    EACH (goal, &goals)
        PUSH(stage->arena, &targets, world_thing_in(stage->world, *goal));
    react_to(stage, person, behaviour->name, &targets);
    if (!stage_ending(stage))
        do_the_best(&moment, behaviour);
}
