/* Decides who gets a turn, and gives it to them. */
#include "engine/characters/characters.h"

#include "engine/action/distance.h"
#include "engine/action/story_question.h"
#include "engine/characters/behaviour.h"
#include "engine/characters/conversation.h"
#include "engine/characters/emotions.h"
#include "engine/characters/routines.h"
#include "engine/game/character_def.h"
#include "engine/world/dice.h"
#include "engine/world/scope.h"
#include "engine/world/senses.h"

static bool has_acted(const struct turn_context *ctx, const struct thing *person, int first_event)
{
    for (int i = first_event; i < ctx->events.count; i++)
        if (text_equal(ctx->events.items[i].action.slots[ROLE_ACTOR].id, person->id))
            return true;
    return false;
}

/* Calls `turn` with the person as the actor. */
static void give_turn(struct turn_context *ctx, struct thing *person,
                      void (*turn)(struct turn_context *, struct thing *))
{
    struct action action = {.slots[ROLE_ACTOR] = value_thing(person->id)};

    if (ctx_ending(ctx))
        return;
    ctx_push(ctx, &action);
    distance_note_witness(ctx);
    ctx->flags.apart = true;
    ctx->flags.others_turn = person != ctx->player;
    turn(ctx, person);
    ctx->flags.others_turn = false;
    ctx_pop(ctx);
    emotions_apply_events(ctx);
}

/* A crowd may need more fuel than a turn has, and those who are not reached do nothing. With a
 * crowd, the list is therefore begun at a random place, so that it is not always the same people
 * who miss out. */
static int first_of_crowd(struct turn_context *ctx, const struct things *people)
{
    enum { CROWD = 50 };

    return people->count > CROWD ? (int)dice_roll(ctx->world, (uint64_t)people->count) : 0;
}

static bool is_sensed(struct turn_context *ctx, const struct thing *person)
{
    return senses_reaching(ctx->world, ctx->player, person) & (SENSE_SIGHT | SENSE_SOUND);
}

static void run_behaviours(struct turn_context *ctx, int first_event)
{
    struct things around = ctx_around(ctx, ctx->player);
    const struct things *sensed = &senses_of(ctx->world, ctx->player)->things;
    struct things people = {0};

    EACH (thing, sensed)
        if (!scope_is_near(ctx->player, *thing))
            PUSH(ctx->arena, &around, *thing);
    EACH (thing, &around) {
        const struct character_def *character = character_of(ctx->game, (*thing)->def);
        if (character->behaviours.count || character->success)
            PUSH(ctx->arena, &people, *thing);
    }

    int first = first_of_crowd(ctx, &people);
    for (int i = 0; i < people.count && !fuel_is_past(ctx->run.fuel, 70); i++) {
        struct thing *person = people.items[(first + i) % people.count];
        if ((scope_is_near(ctx->player, person) || is_sensed(ctx, person)) &&
            !thing_is(ctx->world, person, ATTR_HIDDEN) &&
            (person == ctx->player || !has_acted(ctx, person, first_event)))
            give_turn(ctx, person, behaviour_take_turn);
    }
}

static void run_errands(struct turn_context *ctx, int first_event)
{
    struct things people = routines_people(ctx);
    int first = first_of_crowd(ctx, &people);

    for (int i = 0; i < people.count && !fuel_is_past(ctx->run.fuel, 80); i++) {
        struct thing *person = people.items[(first + i) % people.count];
        if (person != ctx->player && !has_acted(ctx, person, first_event))
            give_turn(ctx, person, routines_run);
    }
}

static const struct dialogue_node *unprompted_node(struct turn_context *ctx, struct thing *person)
{
    struct dialogue_nodes open =
        conversation_open_nodes(ctx, person, dialogue_unprompted(ctx->game, person->id));

    EACH (node, &open) {
        const char *hearer = (*node)->hearer;
        if (!hearer || text_among(hearer, PERSON_PLAYER " conversant") ||
            scope_is_near(person, world_thing(ctx->world, hearer)))
            return *node;
    }
    return NULL;
}

static void speak_unprompted(struct turn_context *ctx, struct thing *person)
{
    const struct dialogue_node *node = unprompted_node(ctx, person);

    if (node)
        conversation_interject(ctx, node, person);
}

/* At most one person begins to speak in a turn, and none while the player is talking or only
 * passing through. */
static void run_unprompted(struct turn_context *ctx)
{
    const struct strings *speakers = dialogue_unprompted(ctx->game, "");
    int talks = ctx->flags.talks_begun;

    if (!speakers->count || ctx->flags.passing || ctx->flags.talked || asking_is_open(ctx->world))
        return;

    struct things around = ctx_around(ctx, ctx->player);
    EACH (thing, &around)
        if (talks == ctx->flags.talks_begun && !fuel_is_past(ctx->run.fuel, 80) &&
            *thing != ctx->player && strings_find(speakers, (*thing)->id) >= 0 &&
            scope_is_near(ctx->player, *thing) && !thing_is(ctx->world, *thing, ATTR_HIDDEN))
            give_turn(ctx, *thing, speak_unprompted);
}

void characters_take_turns(struct turn_context *ctx, int first_event)
{
    characters_catch_up(ctx);
    if (game_behaviours(ctx->game)->count || game_feelings(ctx->game)->count)
        run_behaviours(ctx, first_event);
    run_errands(ctx, first_event);
    run_unprompted(ctx);
}

void characters_catch_up(struct turn_context *ctx)
{
    emotions_apply_events(ctx);
    conversation_check(ctx);
}
