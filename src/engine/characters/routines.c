/* Wants, schedules and wandering. seek_goal.c does the travelling. */
#include "engine/characters/routines.h"

#include "engine/action/perform.h"
#include "engine/action/planner.h"
#include "engine/characters/conversation.h"
#include "engine/characters/seek_goal.h"
#include "engine/game/character_def.h"
#include "engine/world/dice.h"

struct things routines_people(struct turn_context *ctx)
{
    const struct strings *ids = game_errand_people(ctx->game);
    struct value followers = thing_get(ctx->world, world_globals(ctx->world), KEY_FOLLOWERS);
    struct things people = {0};

    EACH (id, ids)
        PUSH(ctx->arena, &people, world_thing(ctx->world, *id));
    for (int i = 0; i < followers.count; i++)
        if (strings_find(ids, followers.items[i].id) < 0)
            PUSH(ctx->arena, &people, world_thing_in(ctx->world, followers.items[i]));
    return people;
}

/* Runs the code of a want or an appointment. It returns only whether the action was completed,
 * so partial progress is detected by a new event. */
static enum progress pursue_action(struct turn_context *ctx, struct thing *person,
                                   struct code *action, struct value goal)
{
    int events = ctx->events.count;

    if (value_is_true(run_code(&ctx->run, action, person->id, &goal)))
        return PROGRESS_DONE;
    return ctx->events.count > events ? PROGRESS_SOME : PROGRESS_NONE;
}

/* A want that computes its goal is passed over while it finds none. */
static enum progress pursue_want(struct turn_context *ctx, struct thing *person,
                                 const struct want *want, const char *primary_goal)
{
    struct value goal = want->goal ? ctx_eval(ctx, want->goal, person) : value_thing(primary_goal);

    if (goal.type == VALUE_LIST)
        goal = goal.count ? goal.items[0] : NOTHING;
    if (want->goal && value_equal(goal, NOTHING))
        return PROGRESS_NONE;
    return pursue_action(ctx, person, want->action, goal);
}

static bool pursue_wants(struct turn_context *ctx, struct thing *person,
                         const struct character_def *character)
{
    EACH (want, &character->wants) {
        if (!want->action || !ctx_holds(ctx, want->condition, person))
            continue;

        enum progress progress = pursue_want(ctx, person, want, character->goal);
        ctx_trace(ctx, "%s has want %d, and %s", person->id,
                  (int)(want - character->wants.items) + 1,
                  progress ? "acts on it" : "can do nothing about it");
        if (progress)
            return true;
    }
    return false;
}

/* The appointment that most recently fell due, or null. Sets `when` to that turn. A schedule
 * repeats every `day` turns, if that is set. */
static const struct appointment *appointment_due(const struct character_def *character, int now,
                                                 int *when)
{
    const struct appointment *due = NULL;

    *when = -1;
    EACH (appointment, &character->schedule) {
        int at = appointment->at;
        if (character->day && at <= now)
            at += (now - at) / character->day * character->day;
        if (at <= now && at >= *when) {
            due = appointment;
            *when = at;
        }
    }
    return due;
}

/* Goes to the current appointment's place, and does its action once. Returns false if the person
 * is free to wander, because it has no place and no action left to do. */
static bool keep_schedule(struct turn_context *ctx, struct thing *person,
                          const struct character_def *character)
{
    int when = 0;
    const struct appointment *due = appointment_due(character, world_turn(ctx->world), &when);

    fuel_burn(ctx->run.fuel, character->schedule.count / 4);
    if (!due)
        return false;

    bool action_due =
        due->action && !value_equal(thing_get(ctx->world, person, KEY_KEPT), value_int(when));
    if (due->place && seek_thing(ctx, world_thing(ctx->world, due->place)) != PROGRESS_DONE)
        return true;
    if (action_due &&
        pursue_action(ctx, person, due->action, value_thing(character->goal)) == PROGRESS_DONE)
        thing_set(ctx->world, person, KEY_KEPT, value_int(when));
    return due->place || action_due;
}

/* Whether a room is one that the person wanders in, or is like one. */
static bool wanders_in(struct turn_context *ctx, const struct character_def *character,
                       const char *id)
{
    struct thing_def *room = thing_def_read(ctx->game, thing_def_find(ctx->game, id));

    fuel_burn(ctx->run.fuel, character->wanders.count * (1L + room->like.count) / 4);
    EACH (place, &character->wanders)
        if (text_equal(*place, id) || strings_find(&room->like, *place) >= 0)
            return true;
    return false;
}

static void wander(struct turn_context *ctx, struct thing *person,
                   const struct character_def *character)
{
    struct thing *room = thing_room(person);
    struct action going = {.verb = verb_named(ctx->game, VERB_GO),
                           .slots[ROLE_ACTOR] = value_thing(person->id)};
    struct strings ways = {0};

    if (!room || !character->wanders.count || !going.verb ||
        (int)dice_roll(ctx->world, 100) >= character->restlessness)
        return;
    EACH_EXIT (exit, room) {
        going.slots[ROLE_DIRECTION] = value_text(exit->direction);
        if (exit->to && wanders_in(ctx, character, exit->to) &&
            plan_assess(ctx, going) >= PLAN_INDIRECT)
            PUSH(ctx->arena, &ways, exit->direction);
    }
    if (!ways.count)
        return;
    going.slots[ROLE_DIRECTION] =
        value_text(ways.items[dice_roll(ctx->world, (uint64_t)ways.count)]);
    perform(ctx, going);
}

/* One who keeps up with the player on a walk is said to arrive only at the end of it. */
static void follow(struct turn_context *ctx, struct thing *leader)
{
    int first_event = ctx->events.count;
    int printouts = ctx->prose.count;

    seek_thing(ctx, leader);
    if (ctx->flags.passing && leader == ctx->player && ctx->events.count == first_event + 1 &&
        ctx->prose.count == printouts + 1 && ctx->prose.items[printouts].style == REPORT_ACTION &&
        text_equal(ctx->events.items[first_event].action.verb->name, VERB_GO))
        PUSH(ctx->arena, &ctx->flags.arrivals, ctx->prose.items[--ctx->prose.count]);
}

void routines_run(struct turn_context *ctx, struct thing *person)
{
    if (conversation_is_with(ctx, person))
        return;

    const struct character_def *character = character_of(ctx->game, person->def);
    struct thing *leader = world_thing_in(ctx->world, thing_get(ctx->world, person, ATTR_FOLLOWS));

    if (!thing_room(person) || pursue_wants(ctx, person, character))
        return;
    if (leader)
        follow(ctx, leader);
    else if (!keep_schedule(ctx, person, character))
        wander(ctx, person, character);
}
