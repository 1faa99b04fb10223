#include "engine/characters/characters.h"

#include "engine/action/print.h"
#include "engine/game/character_def.h"
#include "engine/characters/behaviour.h"
#include "engine/characters/errands.h"
#include "engine/characters/emotions.h"
#include "engine/characters/conversation.h"
#include "engine/world/dice.h"
#include "engine/world/scope.h"

static bool has_acted(const struct stage *stage, const struct thing *person, int first_event)
{
    for (int i = first_event; i < stage->events.count; i++)
        if (text_equal(stage->events.items[i].action.slots[ROLE_ACTOR].id, person->id))
            return true;
    return false;
}

static void run_errand(struct stage *stage, struct thing *person)
{
    if (!talk_is_with(stage, person))
        errands_run(stage, person);
}

static void give_turn(struct stage *stage, struct thing *person,
                      void (*turn)(struct stage *, struct thing *))
{
    struct action being = {.slots[ROLE_ACTOR] = value_thing(person->id)};

    if (stage_ending(stage))
        return;
    stage_push(stage, &being);
    being.witnessed = speech_is_witnessed(stage);
    stage->notes.apart = true;
    turn(stage, person);
    stage_pop(stage);
    react_to_events(stage);
}

/* A crowd may need more fuel than a turn has. Those left over wait, and a crowd begins at another
 * place each turn, so that it is not always the same who do. */
static void run_errands(struct stage *stage, int first_event)
{
    enum { CROWD = 50, MOST_FUEL = LIMIT_FUEL / 5 * 4 };
    struct things runners = errands_runners(stage);
    int first = runners.count > CROWD ? (int)dice_roll(stage->world, (uint64_t)runners.count) : 0;

    for (int i = 0; i < runners.count && stage->run.fuel->burnt < MOST_FUEL; i++) {
        struct thing *person = runners.items[(first + i) % runners.count];
        if (person != world_player(stage->world) && !has_acted(stage, person, first_event))
            give_turn(stage, person, run_errand);
    }
}

void people_take_turns(struct stage *stage, int first_event)
{
    struct thing *player = world_player(stage->world);
    struct thing *room = thing_room(player);

    react_to_events(stage);
    talk_review(stage);
    if (room && (mind_behaviours(stage->game)->count || mind_feelings(stage->game)->count)) {
        struct things around = scope_surroundings(stage->arena, stage->world, room);
        EACH (thing, &around) {
            const struct mind *mind = mind_of(stage->game, (*thing)->mould);
            if ((mind->behaviours.count || mind->success) && scope_is_near(player, *thing) &&
                !thing_is(stage->world, *thing, "hidden") &&
                (*thing == player || !has_acted(stage, *thing, first_event)))
                give_turn(stage, *thing, behave);
        }
    }
    run_errands(stage, first_event);
}

void people_settle(struct stage *stage)
{
    react_to_events(stage);
    talk_review(stage);
}
