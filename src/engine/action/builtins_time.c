/* Built-ins for timers, scenes and hints. */
#include "engine/action/builtins.h"
#include "engine/action/timers.h"
#include "engine/game/timers_scenes_hints.h"

static struct value schedule(struct run *run, const struct value *args)
{
    if (args[1].number < 0)
        fault_raise(FAULT_STORY, "schedule() cannot set a timer for the past");
    timer_set(ctx_of(run), args[0].text, args[2], number_to_int(args[1].number));
    return NOTHING;
}

static struct value cancel(struct run *run, const struct value *args)
{
    timer_cancel(ctx_of(run), args[0].text, args[1]);
    return NOTHING;
}

static struct value due(struct run *run, const struct value *args)
{
    return timer_turns_left(ctx_of(run), args[0].text, args[1]);
}

static struct value scheduled(struct run *run, const struct value *args)
{
    return value_truth(due(run, args).type == VALUE_NUMBER);
}

static struct value during(struct run *run, const struct value *args)
{
    return value_truth(scene_state(ctx_of(run), args[0].text).type == VALUE_NUMBER);
}

static struct value happened(struct run *run, const struct value *args)
{
    return value_truth(scene_state(ctx_of(run), args[0].text).type == VALUE_TRUTH);
}

static struct value turns_into(struct run *run, const struct value *args)
{
    struct value began = scene_state(ctx_of(run), args[0].text);
    int now = world_turn(ctx_of(run)->world);

    return value_int(began.type == VALUE_NUMBER ? now - number_to_int(began.number) : 0);
}

static struct value turns(struct run *run, const struct value *args)
{
    (void)args;
    return value_int(world_turn(ctx_of(run)->world));
}

/* The next hint of the first puzzle whose `if` holds and whose `until` does not, as [text, its
 * number, how many there are]. Once all have been given, the last is repeated. */
static struct value next_hint(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    struct thing *story = world_globals(ctx->world);
    const struct dict *hints = game_hints(ctx->game);

    (void)args;
    EACH (entry, hints) {
        const struct hint *hint = entry->value;
        if (!hint->texts.count || !ctx_holds(ctx, hint->condition, NULL) ||
            (hint->until && ctx_holds(ctx, hint->until, NULL)))
            continue;

        const char *key = text_format(run->arena, "%s%s", KEY_HINT, entry->key);
        int given = thing_int(ctx->world, story, key);
        int number = given < hint->texts.count ? given + 1 : hint->texts.count;
        struct values answer = {0};
        thing_set(ctx->world, story, key, value_int(number));
        PUSH(run->arena, &answer, run_code(run, hint->texts.items[number - 1], NULL, NULL));
        PUSH(run->arena, &answer, value_int(number));
        PUSH(run->arena, &answer, value_int(hint->texts.count));
        return value_list(&answer);
    }
    return NOTHING;
}

const struct builtin builtins_of_time[] = {
    {"schedule", "mnT", 1, schedule, STATE_TIMERS, STATE_TIMERS},
    {"cancel", "mT", 1, cancel, STATE_TIMERS, STATE_TIMERS},
    {"due", "mT", 1, due, STATE_TIMERS, STATE_NONE},
    {"scheduled", "mT", 1, scheduled, STATE_TIMERS, STATE_NONE},
    {"during", "e", 0, during, STATE_WORLD, STATE_NONE},
    {"happened", "e", 0, happened, STATE_WORLD, STATE_NONE},
    {"turns_into", "e", 0, turns_into, STATE_WORLD | STATE_CLOCK, STATE_NONE},
    {"turns", "", 0, turns, STATE_CLOCK, STATE_NONE},
    {"next_hint", "", 0, next_hint, STATE_WORLD | STATE_HINTS, STATE_HINTS},
    {0},
};
