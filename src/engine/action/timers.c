#include "engine/action/timers.h"

#include "engine/action/print.h"
#include "engine/game/timers_scenes_hints.h"
#include "engine/world/scope.h"

/* The timers that are set are kept soonest first, each as a list of these fields. */
enum { DUE, TIMER, THING, FIELD_COUNT };

static struct value timers_set(struct stage *stage)
{
    return thing_get(stage->world, world_story(stage->world), KEY_TIMERS);
}

static bool is_setting_of(struct value entry, const char *timer, struct value thing)
{
    return text_equal(entry.items[TIMER].text, timer) && value_equal(entry.items[THING], thing);
}

/* Takes out any setting of the timer, and puts in `entry` unless that is `nothing`. */
static void replace(struct stage *stage, const char *timer, struct value thing, struct value entry)
{
    struct value old = timers_set(stage);
    struct values kept = {0};

    fuel_burn(stage->run.fuel, old.count);
    for (int i = 0; i <= old.count; i++) {
        if (entry.count &&
            (i == old.count || old.items[i].items[DUE].number > entry.items[DUE].number)) {
            PUSH(stage->arena, &kept, entry);
            entry = NOTHING;
        }
        if (i < old.count && !is_setting_of(old.items[i], timer, thing))
            PUSH(stage->arena, &kept, old.items[i]);
    }
    if (kept.count > LIMIT_TIMERS)
        fault_raise(FAULT_STORY, "at most %d timers may be set at once", LIMIT_TIMERS);
    thing_set(stage->world, world_story(stage->world), KEY_TIMERS,
              kept.count ? value_list(&kept) : NOTHING);
}

void clock_set(struct stage *stage, const char *timer, struct value thing, int turns)
{
    struct value fields[FIELD_COUNT] = {
        [DUE] = value_number(((int64_t)world_turn(stage->world) + turns) * NUMBER_ONE),
        [TIMER] = value_text(timer),
        [THING] = thing,
    };

    replace(stage, timer, thing, value_list(&(struct values){fields, FIELD_COUNT, 0}));
}

void clock_cancel(struct stage *stage, const char *timer, struct value thing)
{
    replace(stage, timer, thing, NOTHING);
}

struct value clock_due(struct stage *stage, const char *timer, struct value thing)
{
    struct value set = timers_set(stage);

    fuel_burn(stage->run.fuel, set.count / 4);
    for (int i = 0; i < set.count; i++)
        if (is_setting_of(set.items[i], timer, thing))
            return value_number(set.items[i].items[DUE].number -
                                world_turn(stage->world) * NUMBER_ONE);
    return NOTHING;
}

/* A person's rule has them as its actor; any other has the player. */
static void run_rule(struct stage *stage, struct code *code, struct thing *owner)
{
    struct action rule = stage->idle;

    if (!code || stage_ending(stage))
        return;
    if (owner && owner->mould->sort == SORT_PERSON)
        rule.slots[ROLE_ACTOR] = value_thing(owner->id);
    rule.source = owner;
    stage_push(stage, &rule);
    rule.witnessed = speech_is_witnessed(stage);
    stage->notes.apart = true;
    stage_run(stage, code, owner);
    stage_pop(stage);
}

static void ring_timers(struct stage *stage)
{
    for (struct value set; (set = timers_set(stage)).count && !stage_ending(stage);) {
        const struct value *fields = set.items[0].items;
        const struct timer *timer = map_get(plot_timers(stage->game), fields[TIMER].text);
        if (number_whole(fields[DUE].number) > world_turn(stage->world))
            return;
        if (timer && timer->every > 0)
            clock_set(stage, fields[TIMER].text, fields[THING], timer->every);
        else
            clock_cancel(stage, fields[TIMER].text, fields[THING]);
        if (timer)
            run_rule(stage, timer->effect, world_thing_in(stage->world, fields[THING]));
    }
}

static void run_rules_of(struct stage *stage, struct thing *owner)
{
    EACH (code, &owner->mould->every_turn)
        run_rule(stage, *code, owner);
}

static void run_every_turn(struct stage *stage)
{
    const struct map *rules = plot_rules(stage->game);

    EACH (entry, rules) {
        const struct rule *rule = entry->value;
        if (stage_holds(stage, rule->condition, NULL))
            run_rule(stage, rule->effect, NULL);
    }

    struct thing *room = thing_room(world_player(stage->world));
    if (!room)
        return;

    struct things things = scope_surroundings(stage->arena, stage->world, room);
    run_rules_of(stage, room);
    EACH (thing, &things)
        run_rules_of(stage, *thing);
}

static const char *scene_key(struct stage *stage, const char *scene)
{
    return text_format(stage->arena, "%s%s", KEY_SCENE, scene);
}

struct value clock_scene(struct stage *stage, const char *scene)
{
    return thing_get(stage->world, world_story(stage->world), scene_key(stage, scene));
}

/* Begins or ends a scene if it is time to, and says whether it was. */
static bool turn_scene(struct stage *stage, const char *name, const struct scene *scene,
                       bool *ended)
{
    struct value state = clock_scene(stage, name);
    bool under_way = state.type == VALUE_NUMBER;
    bool may_begin = state.type == VALUE_NOTHING || (scene->recurring && !*ended);

    if (under_way ? !scene->ends || !stage_holds(stage, scene->ends, NULL)
                  : !may_begin || !stage_holds(stage, scene->begins, NULL))
        return false;
    *ended = under_way;
    thing_set(stage->world, world_story(stage->world), scene_key(stage, name),
              under_way ? value_truth(true) : value_whole(world_turn(stage->world)));
    run_rule(stage, under_way ? scene->on_end : scene->on_begin, NULL);
    return true;
}

/* One scene's end can be another's cue, so this goes round until all is still. None begins again in
 * the turn in which it ended, which `ended` keeps track of. */
static void turn_scenes(struct stage *stage, bool *ended)
{
    const struct map *scenes = plot_scenes(stage->game);

    for (bool stirring = true; stirring;) {
        stirring = false;
        for (int i = 0; i < scenes->count; i++)
            stirring |= turn_scene(stage, scenes->items[i].key, scenes->items[i].value, &ended[i]);
    }
}

void clock_start(struct stage *stage)
{
    const struct map *timers = plot_timers(stage->game);

    EACH (entry, timers) {
        const struct timer *timer = entry->value;
        if (timer->after > 0)
            clock_set(stage, entry->key, NOTHING, timer->after);
    }
    turn_scenes(stage, NEW_ARRAY(stage->arena, bool, plot_scenes(stage->game)->count));
    if (game_facts(stage->game)->opening_turn)
        run_every_turn(stage);
}

void clock_strike(struct stage *stage)
{
    const struct map *scenes = plot_scenes(stage->game);
    bool *ended = NEW_ARRAY(stage->arena, bool, scenes->count);

    turn_scenes(stage, ended);
    ring_timers(stage);
    run_every_turn(stage);
    EACH (entry, scenes) {
        struct value began = clock_scene(stage, entry->key);
        if (began.type == VALUE_NUMBER && number_whole(began.number) < world_turn(stage->world))
            run_rule(stage, ((const struct scene *)entry->value)->every_turn, NULL);
    }
    turn_scenes(stage, ended);
}
