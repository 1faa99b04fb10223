/* Parses the command in try("put noun in box") into an action. Its slots hold names from the
 * calling code, and not words for things in scope. */
#include "engine/action/builtins.h"
#include "engine/action/print.h"
#include "engine/parser/command_in_code.h"

/* A command in try(), and the place in the code from which its names are looked up. */
struct call_site {
    struct run *run;
    struct value literal;
};

/* Resolves a word as a role or a local, then as a story's variable, then as the id of a thing.
 * The library's code can use only the first two. */
static bool look_up(const struct call_site *site, enum role slot, const char *word,
                    struct value *value)
{
    struct turn_context *ctx = ctx_of(site->run);

    if (run_lookup(site->run, site->literal, word, value))
        return true;
    if (site->literal.closure->code->library)
        return false;
    if (game_variable(ctx->game, word)) {
        *value = thing_get(ctx->world, world_globals(ctx->world), word);
        return true;
    }
    *value = value_thing(word);
    return (int)slot < THING_SLOT_COUNT && thing_def_find(ctx->game, word);
}

static const enum value_type types[SLOT_COUNT] = {
    [ROLE_NOUN] = VALUE_THING,     [ROLE_SECOND] = VALUE_THING,  [ROLE_THIRD] = VALUE_THING,
    [ROLE_DIRECTION] = VALUE_TEXT, [ROLE_NUMBER] = VALUE_NUMBER, [ROLE_TEXT] = VALUE_TEXT,
};

/* Whether a word is a name whose value has the right type for the slot. So "exit seat" is EXIT
 * NOUN and not EXIT DIRECTION, because `seat` is a thing. */
static bool suits_slot(void *context, enum role slot, const char *word)
{
    struct value value;

    return look_up(context, slot, word, &value) &&
           (value.type == types[slot] || value_equal(value, NOTHING));
}

/* Whether a word is a name, of any type. */
static bool fits_slot(void *context, enum role slot, const char *word)
{
    struct value value;

    return look_up(context, slot, word, &value);
}

static struct value slot_value(const struct call_site *site, enum role slot, const char *word)
{
    struct value value = NOTHING;
    int64_t number = 0;

    if (!word)
        return NOTHING;
    if (!look_up(site, slot, word, &value) || (slot == ROLE_TEXT && value.type != VALUE_TEXT))
        return slot == ROLE_NUMBER && number_read(word, &number) ? value_number(number)
                                                                 : value_text(word);
    if (value.type != types[slot] && !value_equal(value, NOTHING))
        fault_raise(FAULT_STORY, "\"%s\" is %s, where the command needs %s", word,
                    value_type_name(value.type), value_type_name(types[slot]));
    return value.type == types[slot] ? print_expand_for_code(ctx_of(site->run), value, true)
                                     : NOTHING;
}

struct action builtin_action(struct run *run, struct value text)
{
    enum { FUEL_A_COMMAND = 320 };
    struct turn_context *ctx = ctx_of(run);
    struct call_site site = {run, text};
    const char *stray = NULL;
    struct author_commands commands = command_in_code_read(
        run->arena, ctx->game, text.text, &(struct slot_names){&site, suits_slot}, &stray);

    /* If nothing has the right types, take any reading, so that slot_value() can say which value
     * is wrong. */
    if (!commands.count)
        commands = command_in_code_read(run->arena, ctx->game, text.text,
                                        &(struct slot_names){&site, fits_slot}, &stray);
    fuel_burn(run->fuel, FUEL_A_COMMAND + 2 * commands.steps + (long)strlen(text.text));
    if (!commands.count)
        fault_raise(FAULT_STORY, "no verb's grammar fits \"%s\"", text.text);

    struct action action = {.verb = verb_named(ctx->game, commands.items->verb)};
    action.slots[ROLE_ACTOR] = ctx->action->slots[ROLE_ACTOR];
    for (int slot = ROLE_NOUN; slot < SLOT_COUNT; slot++)
        action.slots[slot] = slot_value(&site, (enum role)slot, commands.items->slots[slot]);
    return action;
}
