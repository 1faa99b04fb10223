#include "engine/characters/errands.h"

#include "engine/action/perform.h"
#include "engine/action/planner.h"
#include "engine/game/character_def.h"
#include "engine/characters/seek_goal.h"
#include "engine/world/dice.h"

struct things errands_runners(struct stage *stage)
{
    const struct strings *restless = mind_restless(stage->game);
    struct value followers = stage_followers(stage);
    struct things runners = {0};

    EACH (id, restless)
        PUSH(stage->arena, &runners, world_thing(stage->world, *id));
    for (int i = 0; i < followers.count; i++)
        if (strings_find(restless, followers.items[i].id) < 0)
            PUSH(stage->arena, &runners, world_thing_in(stage->world, followers.items[i]));
    return runners;
}

/* pursue() gives only whether the deed is done; a step towards it shows as an event. */
static enum progress pursue_deed(struct stage *stage, struct thing *person, struct code *deed)
{
    struct value goal = value_thing(mind_of(stage->game, person->mould)->goal);
    int events = stage->events.count;

    if (value_is_true(run_code(&stage->run, deed, person->id, &goal)))
        return PROGRESS_DONE;
    return stage->events.count > events ? PROGRESS_SOME : PROGRESS_NONE;
}

static bool see_to_wants(struct stage *stage, struct thing *person, const struct mind *mind)
{
    EACH (want, &mind->wants) {
        if (!want->deed || !stage_holds(stage, want->condition, person))
            continue;

        enum progress progress = pursue_deed(stage, person, want->deed);
        stage_trace(stage, "%s has want %d, and %s", person->id,
                    (int)(want - mind->wants.items) + 1,
                    progress ? "acts on it" : "can do nothing about it");
        if (progress)
            return true;
    }
    return false;
}

/* The appointment that fell due most lately, and on which turn; or null. */
static const struct appointment *appointment_due(const struct mind *mind, int now, int *when)
{
    const struct appointment *due = NULL;

    *when = -1;
    EACH (appointment, &mind->schedule) {
        int at = appointment->at;
        if (mind->day && at <= now)
            at += (now - at) / mind->day * mind->day;
        if (at <= now && at >= *when) {
            due = appointment;
            *when = at;
        }
    }
    return due;
}

/* One that names neither a place nor a deed sets the person free. */
static bool keep_schedule(struct stage *stage, struct thing *person, const struct mind *mind)
{
    int when = 0;
    const struct appointment *due = appointment_due(mind, world_turn(stage->world), &when);

    if (!due)
        return false;

    bool deed_due =
        due->deed && !value_equal(thing_get(stage->world, person, KEY_KEPT), value_whole(when));
    if (due->place &&
        pursuit_of_thing(stage, world_thing(stage->world, due->place)) != PROGRESS_DONE)
        return true;
    if (deed_due && pursue_deed(stage, person, due->deed) == PROGRESS_DONE)
        thing_set(stage->world, person, KEY_KEPT, value_whole(when));
    return due->place || deed_due;
}

static bool is_on_beat(struct stage *stage, const struct mind *mind, const char *id)
{
    struct mould *room = mould_read(stage->game, mould_find(stage->game, id));

    EACH (place, &mind->wanders)
        if (text_equal(*place, id) || strings_find(&room->like, *place) >= 0)
            return true;
    return false;
}

static void wander(struct stage *stage, struct thing *person, const struct mind *mind)
{
    struct thing *room = thing_room(person);
    struct action going = {.verb = verb_named(stage->game, "go"),
                           .slots[ROLE_ACTOR] = value_thing(person->id)};
    struct strings ways = {0};

    if (!room || !mind->wanders.count || !going.verb ||
        (int)dice_roll(stage->world, 100) >= mind->restlessness)
        return;
    EACH (exit, &room->mould->exits) {
        going.slots[ROLE_DIRECTION] = value_text(exit->direction);
        if (exit->to && is_on_beat(stage, mind, exit->to) &&
            plan_prospect(stage, going) >= PROSPECT_INDIRECT)
            PUSH(stage->arena, &ways, exit->direction);
    }
    if (!ways.count)
        return;
    going.slots[ROLE_DIRECTION] =
        value_text(ways.items[dice_roll(stage->world, (uint64_t)ways.count)]);
    perform(stage, going);
}

void errands_run(struct stage *stage, struct thing *person)
{
    const struct mind *mind = mind_of(stage->game, person->mould);
    struct thing *leader = world_thing_in(stage->world, thing_get(stage->world, person, "follows"));

    if (!thing_room(person) || see_to_wants(stage, person, mind))
        return;
    if (leader)
        pursuit_of_thing(stage, leader);
    else if (!keep_schedule(stage, person, mind))
        wander(stage, person, mind);
}
