/* A feeling is stored on its person as the list [value, turn], under KEY_FELT and its name. */
#include "engine/world/feeling.h"

#include <sys/param.h>

#include "engine/world/world_internal.h"

const char *feeling_personality(struct world *world, struct thing *person)
{
    const char *given = thing_text(world, person, KEY_PERSONALITY);

    return given ? given : character_of(world->game, person->def)->personality;
}

static const struct feeling_def *personality_feeling(struct world *world, const char *name,
                                                     const char *feeling)
{
    const struct dict *feelings = name ? dict_get(game_personalities(world->game), name) : NULL;

    return feelings ? dict_get(feelings, feeling) : NULL;
}

/* Replaces each part of `def` that `over` sets. */
static void override(struct feeling_def *def, const struct feeling_def *over)
{
    if (!over)
        return;
    def->start = over->start.type ? over->start : def->start;
    def->equilibrium = over->equilibrium.type ? over->equilibrium : def->equilibrium;
    def->rate = over->rate.type ? over->rate : def->rate;
    def->success = over->success.type ? over->success : def->success;
    def->stalled = over->stalled.type ? over->stalled : def->stalled;
    def->own = over->own.count ? over->own : def->own;
    def->others = over->others.count ? over->others : def->others;
    def->done_to = over->done_to.count ? over->done_to : def->done_to;
    def->personal = false;
}

bool feeling_def_of(struct world *world, struct thing *person, const char *feeling,
                    struct feeling_def *def)
{
    const struct feeling_def *common = dict_get(game_feelings(world->game), feeling);

    fuel_burn(&world->fuel, 15);
    if (!common)
        return false;
    *def = *common;
    override(def, dict_get(&character_of(world->game, person->def)->feelings, feeling));

    /* `has: {mood: 0.5}` is a short way to give a start. */
    const struct attr *had =
        attrs_find(&person->def->has, text_format(world->arena, GAME_OWN_PREFIX "%s", feeling));
    if (had && had->value.type == VALUE_NUMBER)
        override(def, &(struct feeling_def){.start = had->value});
    override(def, personality_feeling(world, feeling_personality(world, person), feeling));

    /* If only one of these is given, it is used for both. */
    def->start = def->start.type ? def->start : def->equilibrium;
    def->equilibrium = def->equilibrium.type ? def->equilibrium : def->start;
    return !def->personal;
}

static int64_t clamp(int64_t value)
{
    return MAX(-NUMBER_ONE, MIN(value, NUMBER_ONE));
}

/* What is left of `gap` after drifting: gap * (1 - rate) ^ turns. The power is found by repeated
 * squaring, with three extra decimal places to limit the rounding error. */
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
    struct feeling_def def;

    if (!feeling_def_of(world, person, feeling, &def))
        return 0;

    struct value felt = thing_get(world, person, key_of(world, feeling));
    int64_t value = clamp(felt.count ? felt.items[0].number : def.start.number);
    int since = felt.count ? number_to_int(felt.items[1].number) : 0;
    int64_t rest = clamp(def.equilibrium.number);
    return rest + remaining_after(def.rate.number, world_turn(world) - since, value - rest);
}

void feeling_set(struct world *world, struct thing *person, const char *feeling, int64_t value)
{
    struct feeling_def def;

    if (!feeling_def_of(world, person, feeling, &def))
        return;

    struct value felt[] = {value_number(clamp(value)),
                           value_int(def.rate.number ? world_turn(world) : 0)};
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
    const struct dict *feelings = game_feelings(world->game);
    int64_t *values = NEW_ARRAY(world->arena, int64_t, feelings->count);

    /* Read every feeling first, because its drift until now follows the old personality. */
    for (int i = 0; i < feelings->count; i++) {
        const struct feeling_def *def =
            personality_feeling(world, personality, feelings->items[i].key);
        values[i] = def && def->start.type ? def->start.number
                                           : feeling_get(world, person, feelings->items[i].key);
    }
    thing_set(world, person, KEY_PERSONALITY, value_text(personality));
    for (int i = 0; i < feelings->count; i++)
        feeling_set(world, person, feelings->items[i].key, values[i]);
}
