/* Adds the weights from each feeling's definition to the people whom an event concerns. */
#include "engine/characters/emotions.h"

#include "engine/characters/say_line.h"
#include "engine/world/feeling.h"

static int64_t amount_in(const struct dict *table, const char *name)
{
    const struct value *amount = dict_get(table, name);

    return amount ? amount->number : 0;
}

enum involvement { AS_DOER, AS_WITNESS, AS_TARGET };

static void move_feelings(struct turn_context *ctx, struct thing *person, const char *name,
                          enum involvement as)
{
    const struct dict *feelings = game_feelings(ctx->game);

    EACH (feeling, feelings) {
        struct feeling_def def;
        if (!feeling_def_of(ctx->world, person, feeling->key, &def))
            continue;
        feeling_add(ctx->world, person, feeling->key,
                    amount_in(as == AS_DOER ? &def.own : &def.others, name) +
                        (as == AS_TARGET ? amount_in(&def.done_to, name) : 0));
    }
}

/* Remembers that the person saw this done, if it is a trigger of one of their behaviours. */
static void note_trigger(struct turn_context *ctx, struct thing *person, const char *name)
{
    const char *names = thing_text(ctx->world, person, KEY_PROVOKED);

    names = names ? names : "";
    EACH (own, &character_of(ctx->game, person->def)->behaviours) {
        const struct behaviour *behaviour = dict_get(game_behaviours(ctx->game), *own);
        fuel_burn(ctx->run.fuel, 2 + (behaviour ? behaviour->triggered_by.count / 4 : 0));
        if (behaviour && strings_find(&behaviour->triggered_by, name) >= 0 &&
            !text_among(name, names))
            thing_set(ctx->world, person, KEY_PROVOKED,
                      value_text(text_format(ctx->arena, "%s %s", names, name)));
    }
}

static void apply_before(struct turn_context *ctx, const struct things *audience,
                         struct thing *person, const char *name, const struct things *targets)
{
    move_feelings(ctx, person, name, AS_DOER);
    EACH (other, audience) {
        move_feelings(ctx, *other, name, things_include(targets, *other) ? AS_TARGET : AS_WITNESS);
        note_trigger(ctx, *other, name);
    }
}

void emotions_apply(struct turn_context *ctx, struct thing *person, const char *name,
                    const struct things *targets)
{
    struct things audience = say_audience(ctx, person);

    apply_before(ctx, &audience, person, name, targets);
}

/* Who sees what a person does. It is found once for a run of their actions, as in TAKE ALL. */
struct audience {
    const struct thing *of;
    struct things people;
};

static void apply_action(struct turn_context *ctx, const struct action *action,
                         struct audience *audience)
{
    struct thing *actor = ctx_slot(ctx, action, ROLE_ACTOR);
    struct things targets = {0};

    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
        if (action->slots[slot].type == VALUE_THING)
            PUSH(ctx->arena, &targets, ctx_slot(ctx, action, slot));
    if (audience->of != actor)
        *audience = (struct audience){actor, say_audience(ctx, actor)};
    apply_before(ctx, &audience->people, actor, action->verb->name, &targets);
    if (action->slots[ROLE_TEXT].type == VALUE_TEXT)
        say_to_audience(ctx, actor, action->slots[ROLE_TEXT].text);
}

void emotions_apply_events(struct turn_context *ctx)
{
    bool anyone_cares = game_feelings(ctx->game)->count || game_behaviours(ctx->game)->count;
    struct audience audience = {0};

    while (ctx->flags.events_handled < ctx->events.count) {
        const struct event *event = &ctx->events.items[ctx->flags.events_handled++];
        if (anyone_cares && event->done && !event->action.verb->meta)
            apply_action(ctx, &event->action, &audience);
    }
}

void emotions_apply_success(struct turn_context *ctx, struct thing *person, int64_t success)
{
    const struct dict *feelings = game_feelings(ctx->game);
    struct value before = thing_get(ctx->world, person, KEY_SUCCESS);

    thing_set(ctx->world, person, KEY_SUCCESS, value_number(success));
    if (before.type != VALUE_NUMBER)
        return;
    EACH (feeling, feelings) {
        struct feeling_def def;
        int64_t amount = 0;
        if (!feeling_def_of(ctx->world, person, feeling->key, &def))
            continue;
        number_multiply(def.success.number, success - before.number, &amount);
        feeling_add(ctx->world, person, feeling->key,
                    amount + (success <= before.number ? def.stalled.number : 0));
    }
}
