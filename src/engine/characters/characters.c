#include "engine/characters/characters.h"

#include "engine/action/print.h"
#include "engine/characters/behaviour.h"
#include "engine/characters/conversation.h"
#include "engine/characters/emotions.h"
#include "engine/characters/errands.h"
#include "engine/game/character_def.h"
#include "engine/world/dice.h"
#include "engine/world/scope.h"

static bool has_acted(const struct turn_context *ctx, const struct thing *person, int first_event)
{
    for (int i = first_event; i < ctx->events.count; i++)
        if (text_equal(ctx->events.items[i].action.slots[ROLE_ACTOR].id, person->id))
            return true;
    return false;
}

static void run_errand(struct turn_context *ctx, struct thing *person)
{
    if (!conversation_is_with(ctx, person))
        errands_run(ctx, person);
}

static void give_turn(struct turn_context *ctx, struct thing *person,
                      void (*turn)(struct turn_context *, struct thing *))
{
    struct action being = {.slots[ROLE_ACTOR] = value_thing(person->id)};

    if (ctx_ending(ctx))
        return;
    ctx_push(ctx, &being);
    being.witnessed = print_is_witnessed(ctx);
    ctx->flags.apart = true;
    turn(ctx, person);
    ctx_pop(ctx);
    react_to_events(ctx);
}

/* A crowd may need more fuel than a turn has. Those left over wait, and a crowd begins at another
 * place each turn, so that it is not always the same who do. */
static void run_errands(struct turn_context *ctx, int first_event)
{
    enum { CROWD = 50, MOST_FUEL = LIMIT_FUEL / 5 * 4 };
    struct things runners = errands_runners(ctx);
    int first = runners.count > CROWD ? (int)dice_roll(ctx->world, (uint64_t)runners.count) : 0;

    for (int i = 0; i < runners.count && ctx->run.fuel->burnt < MOST_FUEL; i++) {
        struct thing *person = runners.items[(first + i) % runners.count];
        if (person != world_player(ctx->world) && !has_acted(ctx, person, first_event))
            give_turn(ctx, person, run_errand);
    }
}

void characters_take_turns(struct turn_context *ctx, int first_event)
{
    struct thing *player = world_player(ctx->world);
    struct thing *room = thing_room(player);

    react_to_events(ctx);
    conversation_check(ctx);
    if (room && (game_behaviours(ctx->game)->count || game_feelings(ctx->game)->count)) {
        struct things around = scope_surroundings(ctx->arena, ctx->world, room);
        EACH (thing, &around) {
            const struct character_def *character = character_of(ctx->game, (*thing)->def);
            if ((character->behaviours.count || character->success) &&
                scope_is_near(player, *thing) && !thing_is(ctx->world, *thing, ATTR_HIDDEN) &&
                (*thing == player || !has_acted(ctx, *thing, first_event)))
                give_turn(ctx, *thing, behave);
        }
    }
    run_errands(ctx, first_event);
}

void characters_catch_up(struct turn_context *ctx)
{
    react_to_events(ctx);
    conversation_check(ctx);
}
