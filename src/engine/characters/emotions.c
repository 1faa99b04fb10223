#include "engine/characters/emotions.h"

#include "engine/characters/say_line.h"
#include "engine/world/feeling.h"

static int64_t amount_in(const struct map *table, const char *name)
{
    const struct value *amount = map_get(table, name);

    return amount ? amount->number : 0;
}

enum part { PART_DOER, PART_WITNESS, PART_TARGET };

static void move_feelings(struct stage *stage, struct thing *person, const char *name,
                          enum part part)
{
    const struct map *feelings = mind_feelings(stage->game);

    EACH (feeling, feelings) {
        struct temper temper;
        if (!feeling_temper(stage->world, person, feeling->key, &temper))
            continue;
        feeling_add(stage->world, person, feeling->key,
                    amount_in(part == PART_DOER ? &temper.own : &temper.others, name) +
                        (part == PART_TARGET ? amount_in(&temper.done_to, name) : 0));
    }
}

const char *react_provocations(struct stage *stage, struct thing *person)
{
    const char *names = thing_text(stage->world, person, KEY_PROVOKED);

    return names ? names : "";
}

void react_forget(struct stage *stage, struct thing *person)
{
    thing_set(stage->world, person, KEY_PROVOKED, NOTHING);
}

/* Only what could set off one of the person's behaviours is worth remembering. */
static void provoke(struct stage *stage, struct thing *person, const char *name)
{
    const char *names = react_provocations(stage, person);

    EACH (own, &mind_of(stage->game, person->mould)->behaviours) {
        const struct behaviour *behaviour = map_get(mind_behaviours(stage->game), *own);
        if (behaviour && strings_find(&behaviour->triggered_by, name) >= 0 &&
            !text_among(name, names))
            thing_set(stage->world, person, KEY_PROVOKED,
                      value_text(text_format(stage->arena, "%s %s", names, name)));
    }
}

void react_to(struct stage *stage, struct thing *person, const char *name,
              const struct things *targets)
{
    struct things audience = voice_audience(stage, person);

    move_feelings(stage, person, name, PART_DOER);
    EACH (other, &audience) {
        move_feelings(stage, *other, name,
                      things_include(targets, *other) ? PART_TARGET : PART_WITNESS);
        provoke(stage, *other, name);
    }
}

static void react_to_action(struct stage *stage, const struct action *action)
{
    struct thing *actor = world_thing_in(stage->world, action->slots[ROLE_ACTOR]);
    struct things targets = {0};

    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
        if (action->slots[slot].type == VALUE_THING)
            PUSH(stage->arena, &targets, world_thing_in(stage->world, action->slots[slot]));
    react_to(stage, actor, action->verb->name, &targets);
    if (action->slots[ROLE_TEXT].type == VALUE_TEXT)
        voice_let_hear(stage, actor, action->slots[ROLE_TEXT].text);
}

void react_to_events(struct stage *stage)
{
    bool anyone_cares = mind_feelings(stage->game)->count || mind_behaviours(stage->game)->count;

    while (stage->notes.events_taken_in < stage->events.count) {
        const struct event *event = &stage->events.items[stage->notes.events_taken_in++];
        if (anyone_cares && event->done && !event->action.verb->meta)
            react_to_action(stage, &event->action);
    }
}

void react_to_success(struct stage *stage, struct thing *person, int64_t success)
{
    const struct map *feelings = mind_feelings(stage->game);
    struct value before = thing_get(stage->world, person, KEY_SUCCESS);

    thing_set(stage->world, person, KEY_SUCCESS, value_number(success));
    if (before.type != VALUE_NUMBER)
        return;
    EACH (feeling, feelings) {
        struct temper temper;
        int64_t amount = 0;
        if (!feeling_temper(stage->world, person, feeling->key, &temper))
            continue;
        number_multiply(temper.success.number, success - before.number, &amount);
        feeling_add(stage->world, person, feeling->key,
                    amount + (success <= before.number ? temper.stalled.number : 0));
    }
}
