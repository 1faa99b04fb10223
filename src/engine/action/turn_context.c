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

struct turn_context *ctx_of(struct run *run)
{
    return (struct turn_context *)run;
}

struct thing *ctx_thing(struct turn_context *ctx, enum role slot)
{
    return world_thing_in(ctx->world, ctx->action->slots[slot]);
}

struct thing *ctx_actor(struct turn_context *ctx)
{
    return ctx_thing(ctx, ROLE_ACTOR);
}

static struct value remembered_number(struct turn_context *ctx, const char *key)
{
    struct value value = thing_get(ctx->world, world_turn_state(ctx->world), key);

    return value.type == VALUE_NUMBER ? value : value_int(0);
}

static struct value get_role(struct run *run, enum role role)
{
    struct turn_context *ctx = ctx_of(run);
    const struct thing *room = NULL;

    switch (role) {
    case ROLE_VERB: return value_text(ctx->action->verb ? ctx->action->verb->name : NULL);
    case ROLE_HERE: room = thing_room(ctx_actor(ctx)); return value_thing(room ? room->id : NULL);
    case ROLE_PLAYER: return ctx->idle.slots[ROLE_ACTOR];
    case ROLE_CONVERSANT:
        return thing_get(ctx->world, world_turn_state(ctx->world), KEY_CONVERSANT);
    case ROLE_SCORE: return remembered_number(ctx, KEY_SCORE);
    case ROLE_MOVES: return remembered_number(ctx, KEY_MOVES);
    default: return ctx->action->slots[role];
    }
}

static void set_score(struct run *run, struct value score)
{
    struct world *world = ctx_of(run)->world;

    if (score.type != VALUE_NUMBER)
        fault_raise(FAULT_STORY, "the score must be a number, not %s", value_type_name(score.type));
    thing_set(world, world_turn_state(world), KEY_SCORE, score);
}

static struct thing *owner_named(struct world *world, const char *id)
{
    return id ? world_thing(world, id) : world_globals(world);
}

/* The feeling that an attribute stands for, or null. */
static const char *feeling_for(struct turn_context *ctx, const char *key)
{
    const struct attribute *attribute =
        text_starts(key, GAME_OWN_PREFIX) ? game_attribute(ctx->game, key) : NULL;

    return attribute && attribute->feeling ? key + strlen(GAME_OWN_PREFIX) : NULL;
}

static struct value get(struct run *run, const char *owner, const char *key)
{
    struct world *world = ctx_of(run)->world;
    const char *feeling = feeling_for(ctx_of(run), key);
    struct thing *thing = owner_named(world, owner);

    return feeling ? value_number(feeling_get(world, thing, feeling))
                   : thing_get(world, thing, key);
}

struct value ctx_followers(struct turn_context *ctx)
{
    return thing_get(ctx->world, world_globals(ctx->world), KEY_FOLLOWERS);
}

void ctx_set_listed(struct turn_context *ctx, const char *key, const struct thing *person,
                    bool listed)
{
    struct thing *story = world_globals(ctx->world);
    struct value old = thing_get(ctx->world, story, key);
    struct values people = {0};

    for (int i = 0; i < old.count; i++)
        if (!text_equal(old.items[i].id, person->id))
            PUSH(ctx->arena, &people, old.items[i]);
    if (listed)
        PUSH(ctx->arena, &people, value_thing(person->id));
    thing_set(ctx->world, story, key, people.count ? value_list(&people) : NOTHING);
}

static void set(struct run *run, const char *owner, const char *key, struct value value)
{
    struct turn_context *ctx = ctx_of(run);
    const char *feeling = feeling_for(ctx, key);
    struct thing *thing = owner_named(ctx->world, owner);

    if (feeling && value.type != VALUE_NUMBER)
        fault_raise(FAULT_STORY, "a feeling must be a number, not %s", value_type_name(value.type));
    if (thing->def->type == THING_PERSON && text_equal(key, ATTR_FOLLOWS))
        ctx_set_listed(ctx, KEY_FOLLOWERS, thing, value.type == VALUE_THING);
    if (feeling)
        feeling_set(ctx->world, thing, feeling, value.number);
    else
        thing_set(ctx->world, thing, key,
                  print_expand_for_code(ctx, value, text_equal(key, ATTR_NAME)));
}

static struct code *find(struct run *run, enum name_kind kind, const char *key)
{
    struct game *game = ctx_of(run)->game;
    struct code *code = kind == NAME_MESSAGE ? game_message(game, key) : game_function(game, key);

    if (!code)
        fault_raise(FAULT_STORY, "the game has no \"%s\"", key);
    return code;
}

static void prepare(struct run *run, struct code *code, bool lasting)
{
    struct game *game = ctx_of(run)->game;

    compile_once(lasting ? &game->arena : run->arena, game, code);
    if (game->watch && lasting && !code->library)
        game->watch(game->watcher, code);
}

static const struct run_host host = {
    .role = get_role,
    .set_score = set_score,
    .get = get,
    .set = set,
    .find = find,
    .prepare = prepare,
    .print_words = print_words,
    .print_verb = print_verb,
    .print_mention = print_mention,
    .print_link = print_link,
    .choose = print_choose,
};

struct turn_context *ctx_open(struct arena *arena, struct world *world)
{
    struct turn_context *ctx = NEW(arena, struct turn_context);

    journal_begin(world);
    ctx->run = (struct run){.arena = arena, .host = &host, .fuel = world_fuel(world)};
    ctx->arena = arena;
    ctx->world = world;
    ctx->game = world_game(world);
    ctx->idle.slots[ROLE_ACTOR] = value_thing(world_player(world)->id);
    ctx->action = &ctx->idle;
    return ctx;
}

struct mark ctx_mark(const struct turn_context *ctx)
{
    return (struct mark){journal_mark(ctx->world),
                         ctx->prose.count,
                         ctx->events.count,
                         ctx->flags,
                         ctx->run,
                         ctx->action,
                         ctx->parts};
}

void ctx_rollback(struct turn_context *ctx, const struct mark *mark)
{
    journal_rollback(ctx->world, mark->journal);
    ctx->prose.count = mark->printouts;
    ctx->events.count = mark->events;
    ctx->flags = mark->flags;
    ctx->run = mark->run;
    ctx->action = mark->action;
    ctx->parts = mark->parts;
}

void ctx_push(struct turn_context *ctx, struct action *action)
{
    enum { FUEL_AN_ACTION = 50 };

    fuel_burn(ctx->run.fuel, FUEL_AN_ACTION);
    run_enter(&ctx->run);
    action->outer = ctx->action;
    action->began = journal_mark(ctx->world);
    ctx->action = action;
}

void ctx_pop(struct turn_context *ctx)
{
    ctx->action = ctx->action->outer;
    run_leave(&ctx->run);
}

bool ctx_run(struct turn_context *ctx, struct code *code, const struct thing *self)
{
    if (code)
        run_code(&ctx->run, code, self ? self->id : NULL, NULL);

    bool refused = ctx->run.stopped;
    ctx->run.stopped = false;
    return !refused;
}

bool ctx_holds(struct turn_context *ctx, struct code *condition, const struct thing *self)
{
    if (!condition)
        return true;

    struct value value = run_code(&ctx->run, condition, self ? self->id : NULL, NULL);
    ctx->run.stopped = false;
    return value_is_true(value);
}

struct value ctx_call(struct turn_context *ctx, const char *function)
{
    struct code *code = game_function(ctx->game, function);
    struct value result = code ? run_code(&ctx->run, code, NULL, NULL) : NOTHING;

    ctx->run.stopped = false;
    return result;
}

struct room_shown ctx_room_now(struct turn_context *ctx)
{
    struct thing *player = world_player(ctx->world);

    return (struct room_shown){thing_room(player), scope_is_lit(ctx->world, player)};
}

void ctx_show_room(struct turn_context *ctx)
{
    ctx->flags.shown = ctx_room_now(ctx);
    ctx_call(ctx, FN_SHOW_ROOM);
    ctx->flags.apart = true;
}

const char *ctx_ending(struct turn_context *ctx)
{
    return thing_text(ctx->world, world_turn_state(ctx->world), KEY_ENDED);
}

void ctx_trace(struct turn_context *ctx, const char *format, ...)
{
    struct buffer line = {.arena = ctx->arena};
    va_list arguments;

    if (!ctx->tracing)
        return;
    va_start(arguments, format);
    buffer_vformat(&line, format, arguments);
    va_end(arguments);
    PUSH(ctx->arena, &ctx->trace, buffer_text(&line));
}
