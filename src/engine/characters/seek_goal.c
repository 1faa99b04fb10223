/* Finds a route, fetches the keys that it needs, and takes its next step. */
#include "engine/characters/seek_goal.h"

#include "engine/action/exits.h"
#include "engine/action/perform.h"
#include "engine/action/planner.h"
#include "engine/world/pathfinding.h"
#include "engine/world/scope.h"

/* A route is searched for once, and kept under KEY_ROUTE as a list of these fields. It is used
 * for as long as the person and the goal are in the rooms that it names, and no exit has changed.
 * MAP is left out while all are as written. */
enum { FROM, TO, DIRECTIONS, MAP, FIELD_COUNT };

/* A key may be behind another locked door, and so on, this many times. */
enum { MOST_KEYS = 4 };

struct seeker {
    struct turn_context *ctx;
    struct thing *person, *goal;
    struct things keys_sought; /* being fetched already, so their doors count as impassable */
};

static enum progress approach(struct seeker *seeker);

static struct thing *key_of(struct turn_context *ctx, const struct thing *thing)
{
    return thing && thing_is(ctx->world, thing, ATTR_LOCKED)
               ? world_thing_in(ctx->world, thing_get(ctx->world, thing, ATTR_KEY))
               : NULL;
}

static bool could_fetch(const struct seeker *seeker, struct thing *key)
{
    struct world *world = seeker->ctx->world;
    struct value known = thing_get(world, seeker->person, ATTR_KNOWS);
    bool knows = scope_has_seen(world, seeker->person, key) || thing_inside(key, seeker->person);

    for (int i = 0; i < known.count; i++)
        knows = knows || value_equal(known.items[i], value_thing(key->id));
    return knows && thing_room(key) && !thing_is(world, key, ATTR_PUZZLE) &&
           !things_include(&seeker->keys_sought, key) && seeker->keys_sought.count < MOST_KEYS;
}

static bool may_take(void *context, const struct thing *room, const struct exit *exit)
{
    const struct seeker *seeker = context;
    struct turn_context *ctx = seeker->ctx;
    struct thing *door = exit->door ? world_thing(ctx->world, exit->door) : NULL;
    struct thing *key = key_of(ctx, door);

    return exit_would_be_passable(ctx, seeker->person, room, exit) &&
           (!door || !thing_is(ctx->world, door, ATTR_LOCKED) || (key && could_fetch(seeker, key)));
}

static bool is_goal(void *context, struct thing *room)
{
    return scope_is_near(room, ((const struct seeker *)context)->goal);
}

/* Has the person do an action. One that the planner expects to fail is not tried, or the player
 * would watch it fail turn after turn. */
static enum progress take_step(const struct seeker *seeker, struct action action)
{
    struct turn_context *ctx = seeker->ctx;

    action.slots[ROLE_ACTOR] = value_thing(seeker->person->id);
    scope_notice(ctx->arena, ctx->world, seeker->person);
    if (!action.verb || plan_assess(ctx, action) < PLAN_INDIRECT)
        return PROGRESS_NONE;
    return perform(ctx, action) ? PROGRESS_SOME : PROGRESS_NONE;
}

static enum progress fetch(struct seeker seeker, struct thing *thing)
{
    const struct verbs *takers = verbs_that_give(seeker.ctx->game, "held");
    struct action take = {takers->count ? takers->items[0] : NULL,
                          .slots[ROLE_NOUN] = value_thing(thing->id)};

    seeker.goal = thing;
    return scope_is_near(seeker.person, thing) ? take_step(&seeker, take) : approach(&seeker);
}

static enum progress fetch_key(struct seeker seeker, struct thing *key)
{
    struct things sought = {0};

    EACH (earlier, &seeker.keys_sought)
        PUSH(seeker.ctx->arena, &sought, *earlier);
    PUSH(seeker.ctx->arena, &sought, key);
    seeker.keys_sought = sought;
    return fetch(seeker, key);
}

static struct value room_or_self(struct thing *thing)
{
    const struct thing *room = thing_room(thing);

    return value_thing(room ? room->id : thing->id);
}

static struct value map_now(struct world *world)
{
    return thing_get(world, world_globals(world), KEY_MAP);
}

static struct strings route_kept(const struct seeker *seeker)
{
    struct value kept = thing_get(seeker->ctx->world, seeker->person, KEY_ROUTE);
    bool good =
        kept.count && value_equal(kept.items[FROM], room_or_self(seeker->person)) &&
        value_equal(kept.items[TO], room_or_self(seeker->goal)) &&
        value_equal(kept.count > MAP ? kept.items[MAP] : NOTHING, map_now(seeker->ctx->world));

    return text_split(seeker->ctx->arena, good ? kept.items[DIRECTIONS].text : "", " ");
}

static struct strings route_found(struct seeker *seeker)
{
    struct turn_context *ctx = seeker->ctx;
    struct path_search search = {
        .context = seeker, .is_goal = is_goal, .may_take = may_take, .anywhere = true};
    struct mark mark = ctx_mark(ctx);

    path_find(ctx->arena, ctx->world, seeker->person, &search);
    ctx_rollback(ctx, &mark);
    return search.directions;
}

/* The first key that a route calls for and the traveller does not have, or null. */
static struct thing *key_lacking(const struct seeker *seeker, const struct strings *route)
{
    struct world *world = seeker->ctx->world;
    const struct thing *room = thing_room(seeker->person);

    EACH (direction, route) {
        const struct exit *exit = thing_exit(room, *direction);
        if (!exit || !exit->to) /* a condition made it during the search, which was rolled back */
            return NULL;

        struct thing *key = exit->door ? key_of(seeker->ctx, world_thing(world, exit->door)) : NULL;
        if (key && !thing_inside(key, seeker->person))
            return key;
        room = world_thing(world, exit->to);
    }
    return NULL;
}

/* Takes one step towards the goal, or towards a key that the route to it needs. */
static enum progress approach(struct seeker *seeker)
{
    struct turn_context *ctx = seeker->ctx;
    struct strings route = route_kept(seeker);
    struct value map = map_now(ctx->world);

    if (!route.count &&
        (thing_room(seeker->goal) || thing_is(ctx->world, seeker->goal, ATTR_DOOR))) {
        route = route_found(seeker);
        struct thing *key = key_lacking(seeker, &route);
        if (key)
            return fetch_key(*seeker, key);
    }
    thing_set(ctx->world, seeker->person, KEY_ROUTE, NOTHING);
    if (!route.count ||
        !take_step(seeker, (struct action){verb_named(ctx->game, VERB_GO),
                                           .slots[ROLE_DIRECTION] = value_text(route.items[0])}))
        return PROGRESS_NONE;

    struct strings rest = {route.items + 1, route.count - 1, 0};
    struct value fields[FIELD_COUNT] = {room_or_self(seeker->person), room_or_self(seeker->goal),
                                        value_text(text_join(ctx->arena, &rest, " ")), map};
    if (rest.count)
        thing_set(
            ctx->world, seeker->person, KEY_ROUTE,
            value_list(&(struct values){fields, map.type == VALUE_NOTHING ? MAP : FIELD_COUNT, 0}));
    return PROGRESS_SOME;
}

enum progress seek_thing(struct turn_context *ctx, struct thing *thing)
{
    struct seeker seeker = {ctx, ctx_actor(ctx), thing, {0}};

    return scope_is_near(seeker.person, thing) ? PROGRESS_DONE : approach(&seeker);
}

/* The key to a thing itself, or to what it is shut in, if that is in another room. */
static struct thing *key_elsewhere(const struct seeker *seeker, struct thing *thing)
{
    for (; thing; thing = thing->parent) {
        struct thing *key = key_of(seeker->ctx, thing);
        if (key && !scope_is_near(seeker->person, key) && could_fetch(seeker, key))
            return key;
    }
    return NULL;
}

/* First fetches any key that locks one of the action's things away. If the things are in
 * different rooms, the meeting place is the first that is not portable, or else the last. The
 * others are fetched and carried there. */
enum progress seek_action(struct turn_context *ctx, struct action action)
{
    struct seeker seeker = {ctx, ctx_slot(ctx, &action, ROLE_ACTOR), NULL, {0}};
    struct things things = {0};
    bool all_near = true;

    for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++) {
        struct thing *thing = ctx_slot(ctx, &action, slot);
        struct thing *key = key_elsewhere(&seeker, thing);
        if (key)
            return fetch_key(seeker, key);
        if (!thing)
            continue;
        PUSH(ctx->arena, &things, thing);
        all_near = all_near && scope_is_near(seeker.person, thing);
        if (!seeker.goal || thing_is(ctx->world, seeker.goal, ATTR_PORTABLE))
            seeker.goal = thing;
    }
    if (all_near)
        return take_step(&seeker, action) ? PROGRESS_DONE : PROGRESS_NONE;
    EACH (thing, &things)
        if (*thing != seeker.goal && !thing_inside(*thing, seeker.person))
            return fetch(seeker, *thing);
    return approach(&seeker);
}
