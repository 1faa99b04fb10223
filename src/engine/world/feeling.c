#include "engine/world/feeling.h"

#include "engine/world/world_internal.h"

const char *feeling_personality(struct world *world, struct thing *person)
{
    const char *given = thing_text(world, person, KEY_PERSONALITY);

    return given ? given : mind_of(world->game, person->mould)->personality;
}

static const struct temper *temper_in_personality(struct world *world, const char *personality,
                                                  const char *feeling)
{
    const struct map *tempers =
        personality ? map_get(mind_personalities(world->game), personality) : NULL;

    return tempers ? map_get(tempers, feeling) : NULL;
}

static void lay_over(struct temper *temper, const struct temper *over)
{
    if (!over)
        return;
    temper->start = over->start.type ? over->start : temper->start;
    temper->equilibrium = over->equilibrium.type ? over->equilibrium : temper->equilibrium;
    temper->rate = over->rate.type ? over->rate : temper->rate;
    temper->success = over->success.type ? over->success : temper->success;
    temper->stalled = over->stalled.type ? over->stalled : temper->stalled;
    temper->own = over->own.count ? over->own : temper->own;
    temper->others = over->others.count ? over->others : temper->others;
    temper->done_to = over->done_to.count ? over->done_to : temper->done_to;
    temper->personal = false;
}

bool feeling_temper(struct world *world, struct thing *person, const char *feeling,
                    struct temper *temper)
{
    const struct temper *common = map_get(mind_feelings(world->game), feeling);

    fuel_burn(&world->fuel, 2);
    if (!common)
        return false;
    *temper = *common;
    lay_over(temper, map_get(&mind_of(world->game, person->mould)->feelings, feeling));

    /* `has: {mood: 0.5}` is a short way to give a start. */
    const struct setting *had = settings_find(
        &person->mould->has, text_format(world->arena, GAME_OWN_PREFIX "%s", feeling));
    if (had && had->value.type == VALUE_NUMBER)
        lay_over(temper, &(struct temper){.start = had->value});
    lay_over(temper, temper_in_personality(world, feeling_personality(world, person), feeling));

    /* Either of these stands in for the other. */
    temper->start = temper->start.type ? temper->start : temper->equilibrium;
    temper->equilibrium = temper->equilibrium.type ? temper->equilibrium : temper->start;
    return !temper->personal;
}

static int64_t clamp(int64_t value)
{
    if (value > NUMBER_ONE)
        return NUMBER_ONE;
    return value < -NUMBER_ONE ? -NUMBER_ONE : value;
}

/* (1 - rate) to the power of the turns, by squaring, with three more places than a number has. */
static int64_t remaining_after(int64_t rate, int turns, int64_t gap)
{
    const int64_t one = NUMBER_ONE * 1000;
    int64_t factor = one - rate * 1000;
    int64_t share = one;

    for (; turns > 0; turns /= 2) {
        if (turns % 2)
            share = (share * factor + one / 2) / one;
        factor = (factor * factor + one / 2) / one;
    }
    return (gap * share + (gap < 0 ? -one : one) / 2) / one;
}

static const char *key_of(struct world *world, const char *feeling)
{
    return text_format(world->arena, "%s%s", KEY_FELT, feeling);
}

int64_t feeling_get(struct world *world, struct thing *person, const char *feeling)
{
    struct temper temper;

    if (!feeling_temper(world, person, feeling, &temper))
        return 0;

    struct value felt = thing_get(world, person, key_of(world, feeling));
    int64_t value = clamp(felt.count ? felt.items[0].number : temper.start.number);
    int since = felt.count ? number_whole(felt.items[1].number) : 0;
    int64_t rest = clamp(temper.equilibrium.number);
    return rest + remaining_after(temper.rate.number, world_turn(world) - since, value - rest);
}

void feeling_set(struct world *world, struct thing *person, const char *feeling, int64_t value)
{
    struct temper temper;

    if (!feeling_temper(world, person, feeling, &temper))
        return;

    struct value felt[] = {value_number(clamp(value)),
                           value_whole(temper.rate.number ? world_turn(world) : 0)};
    thing_set(world, person, key_of(world, feeling),
              value_list(&(struct values){felt, COUNT_OF(felt), 0}));
}

void feeling_add(struct world *world, struct thing *person, const char *feeling, int64_t amount)
{
    if (amount)
        feeling_set(world, person, feeling, feeling_get(world, person, feeling) + amount);
}

void feeling_give_personality(struct world *world, struct thing *person, const char *personality)
{
    const struct map *feelings = mind_feelings(world->game);
    int64_t *values = NEW_ARRAY(world->arena, int64_t, feelings->count);

    /* Each has drifted under the old personality until now. */
    for (int i = 0; i < feelings->count; i++) {
        const struct temper *temper =
            temper_in_personality(world, personality, feelings->items[i].key);
        values[i] = temper && temper->start.type
                        ? temper->start.number
                        : feeling_get(world, person, feelings->items[i].key);
    }
    thing_set(world, person, KEY_PERSONALITY, value_text(personality));
    for (int i = 0; i < feelings->count; i++)
        feeling_set(world, person, feelings->items[i].key, values[i]);
}
