/* The stage, and what it does as the language's host. */
#include "engine/action/turn_context.h"

#include "engine/action/compile_code.h"
#include "engine/action/print.h"
#include "engine/world/feeling.h"
#include "engine/world/journal.h"
#include "engine/world/scope.h"

bool action_involves(const struct action *action, const struct thing *thing)
{
    for (int slot = 0; slot < THING_SLOT_COUNT; slot++)
        if (value_equal(action->slots[slot], value_thing(thing->id)))
            return true;
    return false;
}

void action_decide(struct action *action, enum role slot, const struct thing *thing)
{
    action->slots[slot] = value_thing(thing->id);
    action->undecided &= ~(1U << slot);
}

struct stage *stage_of(struct run *run)
{
    return (struct stage *)run;
}

struct thing *stage_thing(struct stage *stage, enum role slot)
{
    return world_thing_in(stage->world, stage->action->slots[slot]);
}

struct thing *stage_actor(struct stage *stage)
{
    return stage_thing(stage, ROLE_ACTOR);
}

static struct value remembered_number(struct stage *stage, const char *key)
{
    struct value value = thing_get(stage->world, world_memory(stage->world), key);

    return value.type == VALUE_NUMBER ? value : value_whole(0);
}

static struct value get_role(struct run *run, enum role role)
{
    struct stage *stage = stage_of(run);
    const struct thing *room = NULL;

    switch (role) {
    case ROLE_VERB: return value_text(stage->action->verb ? stage->action->verb->name : NULL);
    case ROLE_HERE:
        room = thing_room(stage_actor(stage));
        return value_thing(room ? room->id : NULL);
    case ROLE_PLAYER: return stage->idle.slots[ROLE_ACTOR];
    case ROLE_CONVERSANT:
        return thing_get(stage->world, world_memory(stage->world), KEY_CONVERSANT);
    case ROLE_SCORE: return remembered_number(stage, KEY_SCORE);
    case ROLE_MOVES: return remembered_number(stage, KEY_MOVES);
    default: return stage->action->slots[role];
    }
}

static void set_score(struct run *run, struct value score)
{
    struct world *world = stage_of(run)->world;

    if (score.type != VALUE_NUMBER)
        fault_raise(FAULT_STORY, "the score must be a number, not %s", value_type_name(score.type));
    thing_set(world, world_memory(world), KEY_SCORE, score);
}

static struct thing *owner_named(struct world *world, const char *id)
{
    return id ? world_thing(world, id) : world_story(world);
}

/* The feeling that an attribute stands for, or null. */
static const char *feeling_for(struct stage *stage, const char *key)
{
    const struct attribute *attribute =
        text_starts(key, GAME_OWN_PREFIX) ? game_attribute(stage->game, key) : NULL;

    return attribute && attribute->feeling ? key + strlen(GAME_OWN_PREFIX) : NULL;
}

static struct value get(struct run *run, const char *owner, const char *key)
{
    struct world *world = stage_of(run)->world;
    const char *feeling = feeling_for(stage_of(run), key);
    struct thing *thing = owner_named(world, owner);

    return feeling ? value_number(feeling_get(world, thing, feeling))
                   : thing_get(world, thing, key);
}

struct value stage_followers(struct stage *stage)
{
    return thing_get(stage->world, world_story(stage->world), KEY_FOLLOWERS);
}

void stage_enrol(struct stage *stage, const char *key, const struct thing *person, bool listed)
{
    struct thing *story = world_story(stage->world);
    struct value old = thing_get(stage->world, story, key);
    struct values people = {0};

    for (int i = 0; i < old.count; i++)
        if (!text_equal(old.items[i].id, person->id))
            PUSH(stage->arena, &people, old.items[i]);
    if (listed)
        PUSH(stage->arena, &people, value_thing(person->id));
    thing_set(stage->world, story, key, people.count ? value_list(&people) : NOTHING);
}

static void set(struct run *run, const char *owner, const char *key, struct value value)
{
    struct stage *stage = stage_of(run);
    const char *feeling = feeling_for(stage, key);
    struct thing *thing = owner_named(stage->world, owner);

    if (feeling && value.type != VALUE_NUMBER)
        fault_raise(FAULT_STORY, "a feeling must be a number, not %s", value_type_name(value.type));
    if (thing->mould->sort == SORT_PERSON && text_equal(key, "follows"))
        stage_enrol(stage, KEY_FOLLOWERS, thing, value.type == VALUE_THING);
    if (feeling)
        feeling_set(stage->world, thing, feeling, value.number);
    else
        thing_set(stage->world, thing, key,
                  speech_settle_for_code(stage, value, text_equal(key, "name")));
}

static struct code *find(struct run *run, enum name_kind kind, const char *key)
{
    struct game *game = stage_of(run)->game;
    struct code *code = kind == NAME_MESSAGE ? game_message(game, key) : game_function(game, key);

    if (!code)
        fault_raise(FAULT_STORY, "the game has no \"%s\"", key);
    return code;
}

static void prepare(struct run *run, struct code *code, bool lasting)
{
    struct game *game = stage_of(run)->game;

    script_prepare(lasting ? &game->arena : run->arena, game, code);
    if (game->watch && lasting && !code->library)
        game->watch(game->watcher, code);
}

static const struct host host = {
    .role = get_role,
    .set_score = set_score,
    .get = get,
    .set = set,
    .find = find,
    .prepare = prepare,
    .print_words = speech_print_words,
    .print_verb = speech_print_verb,
    .print_mention = speech_print_mention,
    .print_link = speech_print_link,
    .choose = speech_choose,
};

struct stage *stage_open(struct arena *arena, struct world *world)
{
    struct stage *stage = NEW(arena, struct stage);

    journal_begin(world);
    stage->run = (struct run){.arena = arena, .host = &host, .fuel = world_fuel(world)};
    stage->arena = arena;
    stage->world = world;
    stage->game = world_game(world);
    stage->idle.slots[ROLE_ACTOR] = value_thing(world_player(world)->id);
    stage->action = &stage->idle;
    return stage;
}

struct mark stage_mark(const struct stage *stage)
{
    return (struct mark){journal_mark(stage->world),
                         stage->prose.count,
                         stage->events.count,
                         stage->notes,
                         stage->run,
                         stage->action,
                         stage->pieces};
}

void stage_rollback(struct stage *stage, const struct mark *mark)
{
    journal_rollback(stage->world, mark->journal);
    stage->prose.count = mark->sayings;
    stage->events.count = mark->events;
    stage->notes = mark->notes;
    stage->run = mark->run;
    stage->action = mark->action;
    stage->pieces = mark->pieces;
}

void stage_push(struct stage *stage, struct action *action)
{
    enum { FUEL_AN_ACTION = 50 };

    fuel_burn(stage->run.fuel, FUEL_AN_ACTION);
    run_enter(&stage->run);
    action->outer = stage->action;
    action->began = journal_mark(stage->world);
    stage->action = action;
}

void stage_pop(struct stage *stage)
{
    stage->action = stage->action->outer;
    run_leave(&stage->run);
}

bool stage_run(struct stage *stage, struct code *code, const struct thing *self)
{
    if (code)
        run_code(&stage->run, code, self ? self->id : NULL, NULL);

    bool refused = stage->run.stopped;
    stage->run.stopped = false;
    return !refused;
}

bool stage_holds(struct stage *stage, struct code *condition, const struct thing *self)
{
    if (!condition)
        return true;

    struct value value = run_code(&stage->run, condition, self ? self->id : NULL, NULL);
    stage->run.stopped = false;
    return value_is_true(value);
}

struct value stage_call(struct stage *stage, const char *function)
{
    struct code *code = game_function(stage->game, function);
    struct value result = code ? run_code(&stage->run, code, NULL, NULL) : NOTHING;

    stage->run.stopped = false;
    return result;
}

struct outlook stage_outlook(struct stage *stage)
{
    struct thing *player = world_player(stage->world);

    return (struct outlook){thing_room(player), scope_is_lit(stage->world, player)};
}

void stage_look_around(struct stage *stage)
{
    stage->notes.shown = stage_outlook(stage);
    stage_call(stage, "show_room");
    stage->notes.apart = true;
}

const char *stage_ending(struct stage *stage)
{
    return thing_text(stage->world, world_memory(stage->world), KEY_ENDED);
}

void stage_trace(struct stage *stage, const char *format, ...)
{
    struct buffer line = {.arena = stage->arena};
    va_list arguments;

    if (!stage->tracing)
        return;
    va_start(arguments, format);
    buffer_vformat(&line, format, arguments);
    va_end(arguments);
    PUSH(stage->arena, &stage->trace, buffer_text(&line));
}
