/* Built-ins for dialogue and characters. */
#include "engine/action/builtins.h"

#include "engine/characters/change_player.h"
#include "engine/characters/conversation.h"
#include "engine/characters/seek_goal.h"
#include "engine/characters/topics.h"
#include "engine/world/feeling.h"

static struct value converse(struct run *run, const struct value *args)
{
    conversation_begin(ctx_of(run), dialogue_node(ctx_of(run)->game, args[0].text), NULL);
    return NOTHING;
}

/* Only the player has conversations, so this is null for any other actor. */
static const struct dialogue_node *entry_for(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    struct thing *person = builtin_thing(run, args[0]);

    if (!person || ctx_actor(ctx) != ctx->player)
        return NULL;
    if (args[1].type == VALUE_THING)
        return topic_for_thing(ctx, person, builtin_thing(run, args[1]));
    return conversation_entry(ctx, person, builtin_text(run, args[1]));
}

static struct value can_talk(struct run *run, const struct value *args)
{
    return value_truth(entry_for(run, args));
}

static struct value begin_talk(struct run *run, const struct value *args)
{
    const struct dialogue_node *entry = entry_for(run, args);

    if (entry)
        conversation_begin(ctx_of(run), entry, builtin_thing(run, args[0]));
    return value_truth(entry);
}

static struct value fall_back(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    struct thing *person = builtin_thing(run, args[0]);

    return value_truth(person && ctx_actor(ctx) == ctx->player &&
                       topic_fall_back(ctx, person, builtin_text(run, args[1])));
}

/* Only a typed line sets this, so it is always `nothing` to the solver, which names its people. */
static struct value last_addressed(struct run *run, const struct value *args)
{
    (void)args;
    return state_get(ctx_of(run)->world, KEY_ADDRESSED);
}

static struct value show_choices(struct run *run, const struct value *args)
{
    (void)args;
    ctx_of(run)->flags.menu_wanted = true;
    return NOTHING;
}

/* Slots that the command leaves empty match anything. */
static struct value just_did(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    struct action wanted = builtin_action(run, args[0]);
    bool found = false;

    wanted.slots[ROLE_ACTOR] = args[1].type == VALUE_THING ? args[1] : value_thing(ctx->player->id);
    for (int i = ctx->flags.first_event; i < ctx->events.count && !found; i++) {
        const struct action *action = &ctx->events.items[i].action;
        fuel_burn(run->fuel, 2);
        found = ctx->events.items[i].done && action->verb == wanted.verb;
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            found = found && (wanted.slots[slot].type == VALUE_NOTHING ||
                              value_equal(wanted.slots[slot], action->slots[slot]));
    }
    return value_truth(found);
}

static struct value end_talk(struct run *run, const struct value *args)
{
    (void)args;
    conversation_close(ctx_of(run));
    return NOTHING;
}

static struct value topics(struct run *run, const struct value *args)
{
    return value_plain_list(run->arena,
                            conversation_topics(ctx_of(run), builtin_thing(run, args[0])));
}

static struct value choices(struct run *run, const struct value *args)
{
    (void)args;
    return value_plain_list(run->arena, conversation_menu(ctx_of(run)));
}

static struct value choose(struct run *run, const struct value *args)
{
    return value_truth(args[0].number % NUMBER_ONE == 0 &&
                       conversation_choose(ctx_of(run), number_to_int(args[0].number)));
}

static struct value choice_for(struct run *run, const struct value *args)
{
    const char *words = builtin_text(run, args[0]);

    return value_int(words ? conversation_choice_for(ctx_of(run), words, false) : 0);
}

static struct value parting(struct run *run, const struct value *args)
{
    (void)args;
    return conversation_parting(ctx_of(run), false);
}

static struct value parting_direction(struct run *run, const struct value *args)
{
    (void)args;
    return conversation_parting(ctx_of(run), true);
}

static struct value behaviour(struct run *run, const struct value *args)
{
    return value_text(thing_text(ctx_of(run)->world, builtin_thing(run, args[0]), KEY_BEHAVIOUR));
}

static struct value personality(struct run *run, const struct value *args)
{
    return value_text(feeling_personality(ctx_of(run)->world, builtin_thing(run, args[0])));
}

static struct value give_personality(struct run *run, const struct value *args)
{
    feeling_give_personality(ctx_of(run)->world, builtin_thing(run, args[1]), args[0].text);
    return NOTHING;
}

static struct value pursue(struct run *run, const struct value *args)
{
    return value_truth(seek_action(ctx_of(run), builtin_action(run, args[0])) == PROGRESS_DONE);
}

static struct value head_for(struct run *run, const struct value *args)
{
    return value_truth(seek_thing(ctx_of(run), builtin_thing(run, args[0])) == PROGRESS_DONE);
}

static struct value become(struct run *run, const struct value *args)
{
    change_player(ctx_of(run), builtin_thing(run, args[0]));
    return NOTHING;
}

const struct builtin builtins_of_characters[] = {
    {"become", "t", 0, become, STATE_WORLD, STATE_WORLD | STATE_SEEN | STATE_PLAYER},
    {"converse", "d", 0, converse, STATE_WORLD, STATE_WORLD},
    {"can_talk", "TA", 1, can_talk, STATE_WORLD, STATE_NONE},
    {"begin_talk", "TA", 1, begin_talk, STATE_WORLD, STATE_WORLD},
    {"fall_back", "TS", 1, fall_back, STATE_WORLD, STATE_WORLD},
    {"just_did", "cT", 1, just_did, STATE_WORLD | STATE_CLOCK, STATE_NONE},
    {"last_addressed", "", 0, last_addressed, STATE_NONE, STATE_NONE},
    {"show_choices", "", 0, show_choices, STATE_NONE, STATE_OUTPUT},
    {"end_talk", "", 0, end_talk, STATE_WORLD, STATE_WORLD},
    {"topics", "t", 0, topics, STATE_WORLD, STATE_NONE},
    {"choices", "", 0, choices, STATE_WORLD, STATE_NONE},
    {"choose", "n", 0, choose, STATE_WORLD, STATE_WORLD},
    {"choice_for", "S", 0, choice_for, STATE_WORLD, STATE_NONE},
    {"parting", "", 0, parting, STATE_WORLD, STATE_NONE},
    {"parting_direction", "", 0, parting_direction, STATE_WORLD, STATE_NONE},
    {"behaviour", "t", 0, behaviour, STATE_ROUTINES, STATE_NONE},
    {"personality", "t", 0, personality, STATE_WORLD, STATE_NONE},
    {"give_personality", "pt", 0, give_personality, STATE_WORLD, STATE_WORLD},
    {"pursue", "c", 0, pursue, STATE_WORLD | STATE_SEEN, STATE_WORLD | STATE_ACTIONS},
    {"head_for", "t", 0, head_for, STATE_WORLD | STATE_SEEN, STATE_WORLD | STATE_ACTIONS},
    {0},
};
