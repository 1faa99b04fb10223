/* Keeps the list of timers and the state of each scene, and runs their code. */
#include "engine/action/timers.h"

#include <stdlib.h>

#include "engine/action/print.h"
#include "engine/game/timers_scenes_hints.h"

/* The timers that are set are kept soonest first, each as a list of these fields. */
enum { DUE, TIMER, THING, FIELD_COUNT };

static struct value timer_list(struct turn_context *ctx)
{
    return thing_get(ctx->world, world_globals(ctx->world), KEY_TIMERS);
}

static bool is_setting_of(struct value entry, const char *timer, struct value thing)
{
    return text_equal(entry.items[TIMER].text, timer) && value_equal(entry.items[THING], thing);
}

/* The list and its entries are in the world's arena, so that a change copies only the list. */
static void store_list(struct turn_context *ctx, const struct values *entries)
{
    if (entries->count > LIMIT_TIMERS)
        fault_raise(FAULT_STORY, "at most %d timers may be set at once", LIMIT_TIMERS);
    thing_set_uncopied(ctx->world, world_globals(ctx->world), KEY_TIMERS,
                       entries->count ? value_list(entries) : NOTHING);
}

/* Removes any setting of the timer, and inserts `entry` in order unless that is `nothing`. */
static void replace(struct turn_context *ctx, const char *timer, struct value thing,
                    struct value entry)
{
    struct value old = timer_list(ctx);
    struct values kept = {NEW_ARRAY(world_arena(ctx->world), struct value, old.count + 1), 0, 0};

    fuel_burn(ctx->run.fuel, old.count / 2);
    for (int i = 0; i <= old.count; i++) {
        if (entry.count &&
            (i == old.count || old.items[i].items[DUE].number > entry.items[DUE].number)) {
            kept.items[kept.count++] = entry;
            entry = NOTHING;
        }
        if (i < old.count && !is_setting_of(old.items[i], timer, thing))
            kept.items[kept.count++] = old.items[i];
    }
    store_list(ctx, &kept);
}

static struct value new_entry(struct turn_context *ctx, const char *timer, struct value thing,
                              int turns)
{
    struct value fields[FIELD_COUNT] = {
        [DUE] = value_number(((int64_t)world_turn(ctx->world) + turns) * NUMBER_ONE),
        [TIMER] = value_text(timer),
        [THING] = thing,
    };

    return value_copy(world_arena(ctx->world), ARRAY_VALUE(fields));
}

void timer_set(struct turn_context *ctx, const char *timer, struct value thing, int turns)
{
    replace(ctx, timer, thing, new_entry(ctx, timer, thing, turns));
}

void timer_cancel(struct turn_context *ctx, const char *timer, struct value thing)
{
    replace(ctx, timer, thing, NOTHING);
}

struct value timer_turns_left(struct turn_context *ctx, const char *timer, struct value thing)
{
    struct value set = timer_list(ctx);

    fuel_burn(ctx->run.fuel, set.count / 4);
    for (int i = 0; i < set.count; i++)
        if (is_setting_of(set.items[i], timer, thing))
            return value_number(set.items[i].items[DUE].number -
                                world_turn(ctx->world) * NUMBER_ONE);
    return NOTHING;
}

/* Runs code outside any verb. The actor is the owner if that is a person, and otherwise the
 * player. */
static void run_rule(struct turn_context *ctx, struct code *code, struct thing *owner)
{
    struct action rule = ctx->idle;

    if (!code || ctx_ending(ctx))
        return;
    if (owner && owner->def->type == THING_PERSON)
        rule.slots[ROLE_ACTOR] = value_thing(owner->id);
    rule.source = owner;
    ctx_push(ctx, &rule);
    rule.witnessed = print_is_witnessed(ctx);
    ctx->flags.apart = true;
    ctx->flags.others_turn = ctx_actor(ctx) != ctx->player;
    ctx_run(ctx, code, owner);
    ctx->flags.others_turn = false;
    ctx_pop(ctx);
}

static void run_due_timers(struct turn_context *ctx)
{
    for (struct value set; (set = timer_list(ctx)).count && !ctx_ending(ctx);) {
        const struct value *fields = set.items[0].items;
        const struct timer *timer = dict_get(game_timers(ctx->game), fields[TIMER].text);
        if (number_to_int(fields[DUE].number) > world_turn(ctx->world))
            return;
        if (timer && timer->every > 0)
            timer_set(ctx, fields[TIMER].text, fields[THING], timer->every);
        else
            timer_cancel(ctx, fields[TIMER].text, fields[THING]);
        if (timer)
            run_rule(ctx, timer->effect, world_thing_in(ctx->world, fields[THING]));
    }
}

static void run_every_turn(struct turn_context *ctx)
{
    const struct dict *rules = game_rules(ctx->game);

    EACH (entry, rules) {
        const struct rule *rule = entry->value;
        if (ctx_holds(ctx, rule->condition, NULL))
            run_rule(ctx, rule->effect, NULL);
    }

    struct thing *room = thing_room(ctx->player);
    struct things things = ctx_around(ctx, ctx->player);
    if (room)
        EACH (code, &room->def->every_turn)
            run_rule(ctx, *code, room);
    EACH (thing, &things)
        EACH (code, &(*thing)->def->every_turn)
            run_rule(ctx, *code, *thing);
}

static const char *scene_key(struct turn_context *ctx, const char *scene)
{
    return text_format(ctx->arena, "%s%s", KEY_SCENE, scene);
}

struct value scene_state(struct turn_context *ctx, const char *scene)
{
    fuel_burn(ctx->run.fuel, 12);
    return thing_get(ctx->world, world_globals(ctx->world), scene_key(ctx, scene));
}

/* Begins or ends a scene if its condition holds. Returns whether it did either. */
static bool update_scene(struct turn_context *ctx, const char *name, const struct scene *scene,
                         bool *ended)
{
    struct value state = scene_state(ctx, name);
    bool under_way = state.type == VALUE_NUMBER;
    bool may_begin = state.type == VALUE_NOTHING || (scene->recurring && !*ended);

    if (under_way ? !scene->ends || !ctx_holds(ctx, scene->ends, NULL)
                  : !may_begin || !ctx_holds(ctx, scene->begins, NULL))
        return false;
    *ended = under_way;
    thing_set(ctx->world, world_globals(ctx->world), scene_key(ctx, name),
              under_way ? value_truth(true) : value_int(world_turn(ctx->world)));
    run_rule(ctx, under_way ? scene->on_end : scene->on_begin, NULL);
    return true;
}

/* The end of one scene can make another begin, so this repeats until nothing changes. `ended`
 * marks the scenes that have ended in this tick, which may not begin again in it. */
static void update_scenes(struct turn_context *ctx, bool *ended)
{
    const struct dict *scenes = game_scenes(ctx->game);

    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < scenes->count; i++)
            changed |= update_scene(ctx, scenes->items[i].key, scenes->items[i].value, &ended[i]);
    }
}

/* An entry of the list, and its place among those that are due together. */
struct placed_entry {
    struct value entry;
    int place;
};

static int by_due(const void *a, const void *b)
{
    const struct placed_entry *left = a;
    const struct placed_entry *right = b;
    int64_t later = left->entry.items[DUE].number - right->entry.items[DUE].number;

    return later ? (later > 0) - (later < 0) : left->place - right->place;
}

static bool starts_itself(const struct timer *timer, const char *name,
                          const struct dict *old_timers)
{
    return timer && timer->after > 0 && !dict_get(old_timers, name);
}

/* As timer_set() for each in turn, but making the list only once. */
void timers_start_new(struct turn_context *ctx, const struct dict *old_timers)
{
    const struct dict *timers = game_timers(ctx->game);
    struct value old = timer_list(ctx);
    VEC(struct placed_entry) placed = {0};
    struct values sorted = {0};

    fuel_burn(ctx->run.fuel, 20L * (old.count + timers->count));
    for (int i = 0; i < old.count; i++) {
        const char *name = old.items[i].items[TIMER].text;
        if (!starts_itself(dict_get(timers, name), name, old_timers) ||
            !is_setting_of(old.items[i], name, NOTHING))
            PUSH(ctx->arena, &placed, (struct placed_entry){old.items[i], placed.count});
    }
    EACH (each, timers) {
        const struct timer *timer = each->value;
        if (starts_itself(timer, each->key, old_timers))
            PUSH(ctx->arena, &placed,
                 (struct placed_entry){new_entry(ctx, each->key, NOTHING, timer->after),
                                       placed.count});
    }
    if (placed.count)
        qsort(placed.items, (size_t)placed.count, sizeof *placed.items, by_due);
    EACH (each, &placed)
        PUSH(world_arena(ctx->world), &sorted, each->entry);
    store_list(ctx, &sorted);
}

void timers_start(struct turn_context *ctx)
{
    timers_start_new(ctx, &(struct dict){0});
    update_scenes(ctx, NEW_ARRAY(ctx->arena, bool, game_scenes(ctx->game)->count));
    if (game_info(ctx->game)->opening_turn)
        run_every_turn(ctx);
}

void timers_tick(struct turn_context *ctx)
{
    const struct dict *scenes = game_scenes(ctx->game);
    bool *ended = NEW_ARRAY(ctx->arena, bool, scenes->count);

    update_scenes(ctx, ended);
    run_due_timers(ctx);
    run_every_turn(ctx);
    EACH (entry, scenes) {
        struct value began = scene_state(ctx, entry->key);
        if (began.type == VALUE_NUMBER && number_to_int(began.number) < world_turn(ctx->world))
            run_rule(ctx, ((const struct scene *)entry->value)->every_turn, NULL);
    }
    update_scenes(ctx, ended);
}
