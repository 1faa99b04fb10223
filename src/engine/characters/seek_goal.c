#include "engine/characters/seek_goal.h"

#include "engine/action/exits.h"
#include "engine/action/perform.h"
#include "engine/action/planner.h"
#include "engine/world/pathfinding.h"
#include "engine/world/scope.h"

/* The way is searched for once, and kept as these fields until the traveller or the goal strays. */
enum { FROM, TO, DIRECTIONS, FIELD_COUNT };

/* A key may be behind another locked door, and so on, this many times. */
enum { MOST_KEYS = 4 };

struct quest {
    struct turn_context *ctx;
    struct thing *person, *goal;
    struct things keys_sought; /* their doors are no way to them */
};

static enum progress approach(struct quest *quest);

static struct thing *key_of(struct turn_context *ctx, const struct thing *thing)
{
    return thing && thing_is(ctx->world, thing, ATTR_LOCKED)
               ? world_thing_in(ctx->world, thing_get(ctx->world, thing, ATTR_KEY))
               : NULL;
}

static bool could_fetch(const struct quest *quest, struct thing *key)
{
    struct world *world = quest->ctx->world;
    struct value known = thing_get(world, quest->person, ATTR_KNOWS);
    bool knows = scope_has_seen(world, quest->person, key) || thing_inside(key, quest->person);

    for (int i = 0; i < known.count; i++)
        knows = knows || value_equal(known.items[i], value_thing(key->id));
    return knows && thing_room(key) && !thing_is(world, key, ATTR_PUZZLE) &&
           !things_include(&quest->keys_sought, key) && quest->keys_sought.count < MOST_KEYS;
}

static bool may_take(void *context, const struct thing *room, const struct exit *exit)
{
    const struct quest *quest = context;
    struct turn_context *ctx = quest->ctx;
    struct thing *door = exit->door ? world_thing(ctx->world, exit->door) : NULL;
    struct thing *key = key_of(ctx, door);

    return exit_is_passable(ctx, room, exit) &&
           (!door || !thing_is(ctx->world, door, ATTR_LOCKED) || (key && could_fetch(quest, key)));
}

static bool is_goal(void *context, struct thing *room)
{
    return scope_is_near(room, ((const struct quest *)context)->goal);
}

static struct action action_of(const struct quest *quest, const struct verb *verb, enum role slot,
                               struct value value)
{
    struct action action = {.verb = verb};

    action.slots[ROLE_ACTOR] = value_thing(quest->person->id);
    action.slots[slot] = value;
    return action;
}

/* What plainly cannot be done is not tried, or the player would watch it fail turn after turn. */
static enum progress take_step(const struct quest *quest, struct action action)
{
    struct turn_context *ctx = quest->ctx;

    scope_notice(ctx->arena, ctx->world, quest->person);
    return action.verb && plan_assess(ctx, action) >= PLAN_INDIRECT && perform(ctx, action)
               ? PROGRESS_SOME
               : PROGRESS_NONE;
}

static enum progress fetch(struct quest quest, struct thing *thing)
{
    const struct verbs *takers = verbs_that_give(quest.ctx->game, "held");

    quest.goal = thing;
    if (!scope_is_near(quest.person, thing))
        return approach(&quest);
    return take_step(&quest, action_of(&quest, takers->count ? takers->items[0] : NULL, ROLE_NOUN,
                                       value_thing(thing->id)));
}

static enum progress fetch_key(struct quest quest, struct thing *key)
{
    struct things sought = {0};

    EACH (earlier, &quest.keys_sought)
        PUSH(quest.ctx->arena, &sought, *earlier);
    PUSH(quest.ctx->arena, &sought, key);
    quest.keys_sought = sought;
    return fetch(quest, key);
}

static struct value whereabouts(struct thing *thing)
{
    const struct thing *room = thing_room(thing);

    return value_thing(room ? room->id : thing->id);
}

static struct strings route_kept(const struct quest *quest)
{
    struct value kept = thing_get(quest->ctx->world, quest->person, KEY_ROUTE);
    bool good = kept.count && value_equal(kept.items[FROM], whereabouts(quest->person)) &&
                value_equal(kept.items[TO], whereabouts(quest->goal));

    return text_split(quest->ctx->arena, good ? kept.items[DIRECTIONS].text : "", " ");
}

static struct strings route_found(struct quest *quest)
{
    struct turn_context *ctx = quest->ctx;
    struct path_search search = {
        .context = quest, .is_goal = is_goal, .may_take = may_take, .anywhere = true};
    struct mark mark = ctx_mark(ctx);

    path_find(ctx->arena, ctx->world, quest->person, &search);
    ctx_rollback(ctx, &mark);
    return search.directions;
}

/* The first key that a route calls for and the traveller does not have, or null. */
static struct thing *key_lacking(const struct quest *quest, const struct strings *route)
{
    struct world *world = quest->ctx->world;
    const struct thing *room = thing_room(quest->person);

    EACH (direction, route) {
        const struct exit *exit = thing_exit(room, *direction);
        struct thing *key = exit->door ? key_of(quest->ctx, world_thing(world, exit->door)) : NULL;
        if (key && !thing_inside(key, quest->person))
            return key;
        room = world_thing(world, exit->to);
    }
    return NULL;
}

static enum progress approach(struct quest *quest)
{
    struct turn_context *ctx = quest->ctx;
    struct strings route = route_kept(quest);

    if (!route.count && (thing_room(quest->goal) || thing_is(ctx->world, quest->goal, ATTR_DOOR))) {
        route = route_found(quest);
        struct thing *key = key_lacking(quest, &route);
        if (key)
            return fetch_key(*quest, key);
    }
    thing_set(ctx->world, quest->person, KEY_ROUTE, NOTHING);
    if (!route.count || !take_step(quest, action_of(quest, verb_named(ctx->game, VERB_GO),
                                                    ROLE_DIRECTION, value_text(route.items[0]))))
        return PROGRESS_NONE;

    struct strings rest = {route.items + 1, route.count - 1, 0};
    struct value fields[FIELD_COUNT] = {whereabouts(quest->person), whereabouts(quest->goal),
                                        value_text(text_join(ctx->arena, &rest, " "))};
    if (rest.count)
        thing_set(ctx->world, quest->person, KEY_ROUTE,
                  value_list(&(struct values){fields, FIELD_COUNT, 0}));
    return PROGRESS_SOME;
}

enum progress seek_thing(struct turn_context *ctx, struct thing *thing)
{
    struct quest quest = {ctx, ctx_actor(ctx), thing, {0}};

    return scope_is_near(quest.person, thing) ? PROGRESS_DONE : approach(&quest);
}

/* The key to a thing itself, or to what it is shut in, if that is in another room. */
static struct thing *key_elsewhere(const struct quest *quest, struct thing *thing)
{
    for (; thing; thing = thing->parent) {
        struct thing *key = key_of(quest->ctx, thing);
        if (key && !scope_is_near(quest->person, key) && could_fetch(quest, key))
            return key;
    }
    return NULL;
}

/* Things that can be carried are gathered first, and brought to the last of them or to the one that
 * cannot be. */
enum progress seek_action(struct turn_context *ctx, struct action action)
{
    struct quest quest = {ctx, world_thing_in(ctx->world, action.slots[ROLE_ACTOR]), NULL, {0}};
    struct things things = {0};
    bool all_near = true;

    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++) {
        struct thing *thing = world_thing_in(ctx->world, action.slots[slot]);
        struct thing *key = key_elsewhere(&quest, thing);
        if (key)
            return fetch_key(quest, key);
        if (!thing)
            continue;
        PUSH(ctx->arena, &things, thing);
        all_near = all_near && scope_is_near(quest.person, thing);
        if (!quest.goal || thing_is(ctx->world, quest.goal, ATTR_PORTABLE))
            quest.goal = thing;
    }
    if (all_near)
        return take_step(&quest, action) ? PROGRESS_DONE : PROGRESS_NONE;
    EACH (thing, &things)
        if (*thing != quest.goal && !thing_inside(*thing, quest.person))
            return fetch(quest, *thing);
    return approach(&quest);
}
