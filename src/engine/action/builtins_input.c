/* Built-ins that work on what the player typed: rewording it, passing it on as an order, AGAIN,
 * OOPS and pronouns; and the route for GO TO. */
#include "engine/action/builtins.h"
#include "engine/action/exits.h"
#include "engine/action/frame_match.h"
#include "engine/action/print.h"
#include "engine/game/tokenizer.h"
#include "engine/parser/pronouns.h"

/* Records an override for the caller to fill in. Returns null if no typed command led to this
 * action, because then there is no line to change. */
static struct command_override *set_override(struct run *run, enum override_kind kind)
{
    struct turn_context *ctx = ctx_of(run);
    const struct action *action = ctx->action;

    while (action && !action->typed && !action->dry_run)
        action = action->outer;
    run->stopped = kind != OVERRIDE_ORDER;
    if (!action)
        return NULL;
    ctx->flags.override.kind = kind;
    return &ctx->flags.override;
}

/* Appends a template to a line as one more command, with #ids in place of the things that it
 * mentions. */
static void add_command(struct run *run, struct buffer *line, struct value text)
{
    struct printout printout = print_render_for_code(ctx_of(run), text);

    buffer_add(line, line->length ? ". " : "");
    EACH (part, &printout.parts) {
        buffer_add(line, part->text ? part->text : "");
        EACH (noun, &part->nouns)
            buffer_format(line, "%s%s%s", noun == part->nouns.items ? "" : " and ",
                          noun->id ? "#" : "", noun->id ? noun->id : noun->name);
    }
}

static struct value reword(struct run *run, const struct value *args)
{
    struct buffer line = {.arena = run->arena};

    if (args[0].type != VALUE_LIST)
        add_command(run, &line, args[0]);
    for (int i = 0; i < args[0].count; i++)
        add_command(run, &line, args[0].items[i]);
    if (line.length > (size_t)LIMIT_COMMAND_BYTES * 20)
        fault_raise(FAULT_STORY, "reword() was given too long a line");

    struct command_override *override = set_override(run, OVERRIDE_REWORD);
    if (override)
        override->text = buffer_text(&line);
    return NOTHING;
}

static struct value puzzled(struct run *run, const struct value *args)
{
    struct printout printout = print_render(ctx_of(run), args[0], SPAN_ASIDE);
    struct command_override *override = set_override(run, OVERRIDE_PUZZLED);

    printout.apart = true;
    if (override)
        override->printout = printout;
    return NOTHING;
}

/* Does nothing if the story has a frame on the verb, which may have more to say. */
static struct value default_reply(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    const struct action *action = ctx->action;

    (void)args;
    for (; action && action->frames && !action->implied; action = action->outer) {
        EACH (match, action->frames)
            if (match->names_verb)
                return NOTHING;
        if (action->typed || !action->outer || !action->outer->redirected)
            break;
    }
    ctx->flags.default_reply = ctx->flags.default_reply || (action && action->typed);
    return NOTHING;
}

static struct value instruct(struct run *run, const struct value *args)
{
    struct thing *person = builtin_thing(run, args[0]);
    const char *text = builtin_text(run, args[1]);

    if (person->def->type != THING_PERSON || person == ctx_of(run)->player)
        fault_raise(FAULT_STORY, "instruct() needs a person other than the player");

    struct command_override earlier = ctx_of(run)->flags.override;
    struct command_override *override = set_override(run, OVERRIDE_ORDER);
    if (!override)
        fault_raise(FAULT_STORY, "instruct() passes on what the player typed; elsewhere use try()");
    override->earlier = earlier.kind == OVERRIDE_ORDER ? CLONE(run->arena, earlier) : NULL;
    override->person = person;
    override->text = text;
    return NOTHING;
}

static struct value typed_word(struct run *run, const struct value *args)
{
    const struct action *action = ctx_of(run)->action;

    (void)args;
    while (!action->typed && action->outer)
        action = action->outer;
    return value_as_typed(value_plain(run->arena, action->typed_word));
}

/* The action's number in digits, with any zeros that the player typed ahead of it. */
static struct value typed_digits(struct run *run, const struct value *args)
{
    const struct action *action = ctx_of(run)->action;
    struct value number = action->slots[ROLE_NUMBER];

    (void)args;
    if (number.type != VALUE_NUMBER)
        return NOTHING;
    while (!action->typed && action->outer)
        action = action->outer;

    const char *digits = number_text(run->arena, number.number);
    struct words words = tokenize(run->arena, action->typed ? action->typed : "");
    fuel_burn(run->fuel, 10 + 4L * words.count);
    EACH (word, &words)
        if (text_ends(word->text, digits) &&
            strspn(word->text, "0") >= strlen(word->text) - strlen(digits))
            return value_text(word->text);
    return value_text(digits);
}

static struct value last_command(struct run *run, const struct value *args)
{
    (void)args;
    return state_get(ctx_of(run)->world, KEY_COMMAND);
}

/* For OOPS: the last line that failed, with the given words in place of those that were not
 * understood. error_message.c stored the text on each side of them. */
static struct value mended_command(struct run *run, const struct value *args)
{
    struct value words = value_plain(run->arena, builtin_text(run, args[0]));
    struct value sides = state_get(ctx_of(run)->world, KEY_SLIP);

    if (sides.type != VALUE_LIST)
        return NOTHING;
    fuel_burn(run->fuel, 30);
    return value_text(
        text_format(run->arena, "%s%s%s", sides.items[0].text, words.text, sides.items[1].text));
}

static struct value pronoun_means(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    bool together = false;
    struct things things = pronouns_resolve(run->arena, ctx->world, ctx_actor(ctx),
                                            builtin_text(run, args[0]), &together);

    fuel_burn(run->fuel, 10 + 10L * things.count);
    things.count = together || !things.count ? things.count : 1;
    return things_value(run->arena, &things);
}

static struct value route(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    const struct thing *goal = builtin_thing(run, args[0]);
    struct mark mark = ctx_mark(ctx);
    struct strings way = exit_route(ctx, ctx_actor(ctx), goal, exit_is_open_to_actor);

    ctx_rollback(ctx, &mark);
    return value_plain_list(run->arena, way);
}

/* It is declared to read STATE_WORDING, since the solver overlooks `familiar`. So a story that
 * calls it gets no proof, while the library may use it to print or to reword. */
static struct value route_to_try(struct run *run, const struct value *args)
{
    struct turn_context *ctx = ctx_of(run);
    const struct thing *goal = builtin_thing(run, args[0]);
    struct mark mark = ctx_mark(ctx);
    struct strings way = exit_route_to_try(ctx, ctx_actor(ctx), goal);

    ctx_rollback(ctx, &mark);
    return value_plain_list(run->arena, way);
}

const struct builtin builtins_of_input[] = {
    {"reword", "a", 0, reword, STATE_WORLD, STATE_LINE},
    {"puzzled", "s", 0, puzzled, STATE_WORLD, STATE_NONE},
    {"default_reply", "", 0, default_reply, STATE_NONE, STATE_NONE},
    {"instruct", "ts", 0, instruct, STATE_WORLD | STATE_PRONOUNS | STATE_ORDERS, STATE_ORDERS},
    {"typed_word", "", 0, typed_word, STATE_TYPED_WORD, STATE_NONE},
    {"typed_digits", "", 0, typed_digits, STATE_ACTIONS | STATE_WORDING, STATE_NONE},
    {"last_command", "", 0, last_command, STATE_LAST_LINE, STATE_NONE},
    {"mended_command", "s", 0, mended_command, STATE_LAST_LINE, STATE_NONE},
    {"pronoun_means", "s", 0, pronoun_means, STATE_PRONOUNS | STATE_ANY_THING, STATE_NONE},
    {"route", "t", 0, route, STATE_WORLD | STATE_SEEN, STATE_NONE},
    {"route_to_try", "t", 0, route_to_try, STATE_WORLD | STATE_SEEN | STATE_WORDING, STATE_NONE},
    {0},
};
