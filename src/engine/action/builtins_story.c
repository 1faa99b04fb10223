/* Built-ins that tell the story: printing, refusing, acting and ending. */
#include "engine/action/builtins.h"
#include "engine/action/perform.h"
#include "engine/action/planner.h"
#include "engine/action/print.h"
#include "engine/game/tokenizer.h"

static struct value say(struct run *run, const struct value *arguments)
{
    struct turn_context *ctx = ctx_of(run);

    print_text(ctx, arguments[0], print_voice(ctx), REPORT_NONE);
    return NOTHING;
}

static struct value aside(struct run *run, const struct value *arguments)
{
    print_text(ctx_of(run), arguments[0], SPAN_ASIDE, REPORT_NONE);
    return NOTHING;
}

static struct value heading(struct run *run, const struct value *arguments)
{
    print_text(ctx_of(run), arguments[0], SPAN_HEADING, REPORT_NONE);
    return NOTHING;
}

static struct value paragraph(struct run *run, const struct value *arguments)
{
    (void)arguments;
    ctx_of(run)->flags.apart = true;
    return NOTHING;
}

static struct value refuse(struct run *run, const struct value *arguments)
{
    say(run, arguments);
    run->stopped = true;
    return NOTHING;
}

static struct value look_around(struct run *run, const struct value *arguments)
{
    (void)arguments;
    ctx_show_room(ctx_of(run));
    return NOTHING;
}

/* The first ending stands. */
static struct value finish(struct run *run, const struct value *arguments)
{
    struct turn_context *ctx = ctx_of(run);
    const char *ending = builtin_text(run, arguments[0]);

    if (!*ending)
        fault_raise(FAULT_STORY, "finish() needs a word for the ending, such as \"won\"");
    if (ctx_ending(ctx))
        return NOTHING;
    thing_set(ctx->world, world_turn_state(ctx->world), KEY_ENDED, value_plain(run->arena, ending));
    if (arguments[1].type == VALUE_TEXT)
        ctx->flags.last_words = print_render(ctx, arguments[1], SPAN_ENDING);
    return NOTHING;
}

static struct value ending(struct run *run, const struct value *arguments)
{
    (void)arguments;
    return value_plain(run->arena, ctx_ending(ctx_of(run)));
}

static struct value implied(struct run *run, const struct value *arguments)
{
    (void)arguments;
    return value_truth(ctx_of(run)->action->implied);
}

/* Whether the command that was typed for this actor had a word in it, such as an adverb. */
static struct value typed(struct run *run, const struct value *arguments)
{
    struct turn_context *ctx = ctx_of(run);
    const struct action *action = ctx->action;
    const char *word = words_key(run->arena, builtin_text(run, arguments[0]));

    while (!action->typed && action->outer &&
           value_equal(action->slots[ROLE_ACTOR], action->outer->slots[ROLE_ACTOR]))
        action = action->outer;
    if (ctx->words_asked && !ctx->parts && action->typed)
        strings_add_once(run->arena, ctx->words_asked, word);
    return value_truth(action->typed && text_among(word, words_key(run->arena, action->typed)));
}

static struct value story(struct run *run, const struct value *arguments)
{
    const struct game_info *facts = game_info(ctx_of(run)->game);
    const char *key = builtin_text(run, arguments[0]);
    const char *const texts[][2] = {
        {"title", facts->title},     {"author", facts->author}, {"headline", facts->headline},
        {"version", facts->version}, {"blurb", facts->blurb},   {"ifid", facts->ifid},
    };

    for (int i = 0; i < COUNT_OF(texts); i++)
        if (text_equal(key, texts[i][0]))
            return value_plain(run->arena, texts[i][1]);
    if (text_among(key, "intro about credits")) {
        struct code *prose = *key == 'a' ? facts->about : facts->credits;
        prose = *key == 'i' ? facts->intro : prose;
        return prose ? run_code(run, prose, NULL, NULL) : NOTHING;
    }
    if (!text_equal(key, "max_score"))
        fault_raise(FAULT_STORY, "story() knows nothing of \"%s\"", key);
    return value_int(facts->max_score);
}

static struct value request(struct run *run, const struct value *arguments)
{
    static const char *const names[] = {
        [HISTORY_UNDO] = "undo",       [HISTORY_SAVE] = "save",
        [HISTORY_RESTORE] = "restore", [HISTORY_RESTART] = "restart",
        [HISTORY_SAVES] = "saves",     [HISTORY_TRANSCRIPT] = "transcript",
    };
    struct turn_flags *flags = &ctx_of(run)->flags;
    const char *wanted = builtin_text(run, arguments[0]);
    const char *name = builtin_text(run, arguments[1]);

    for (int i = HISTORY_UNDO; i < COUNT_OF(names); i++) {
        if (text_equal(wanted, names[i])) {
            flags->history_request = (enum history_request)i;
            flags->save_name = name ? name : "";
            return NOTHING;
        }
    }
    fault_raise(FAULT_STORY, "request() takes \"undo\", \"save\", \"restore\", \"restart\", "
                             "\"saves\" or \"transcript\"");
}

static bool carry_out(struct run *run, const struct value *arguments, bool as_step)
{
    struct turn_context *ctx = ctx_of(run);
    struct action action = builtin_action(run, arguments[0]);

    action.implied = as_step || (ctx->action->redirected && ctx->action->implied);
    if (arguments[1].type == VALUE_THING)
        action.slots[ROLE_ACTOR] = arguments[1];
    if (action.implied && !plan_allows(ctx, &action))
        return false;
    if (ctx->action->dry_run) {
        *ctx->action->dry_run = (struct dry_run){action, plan_assess(ctx, action)};
        return ctx->action->dry_run->prospect >= PLAN_INDIRECT;
    }
    return perform(ctx, action);
}

static struct value attempt(struct run *run, const struct value *arguments)
{
    return value_truth(carry_out(run, arguments, false));
}

static struct value try_first(struct run *run, const struct value *arguments)
{
    return value_truth(carry_out(run, arguments, true));
}

/* Someone else's refusal is their own affair. */
static struct value try(struct run *run, const struct value *arguments)
{
    struct value done = attempt(run, arguments);

    run->stopped = !done.truth && arguments[1].type == VALUE_NOTHING;
    return done;
}

const struct builtin builtins_of_story[] = {
    {"say", "a", 0, say, STATE_WORLD, STATE_OUTPUT},
    {"aside", "a", 0, aside, STATE_WORLD, STATE_OUTPUT},
    {"heading", "a", 0, heading, STATE_WORLD, STATE_OUTPUT},
    {"paragraph", "", 0, paragraph, STATE_NONE, STATE_NONE},
    {"refuse", "a", 1, refuse, STATE_WORLD, STATE_OUTPUT},
    {"look_around", "", 0, look_around, STATE_WORLD, STATE_VISIT},
    {"finish", "sS", 1, finish, STATE_ENDING, STATE_ENDING},
    {"ending", "", 0, ending, STATE_ENDING, STATE_NONE},
    {"implied", "", 0, implied, STATE_ACTIONS, STATE_NONE},
    {"typed", "s", 0, typed, STATE_WORDING, STATE_NONE},
    {"story", "s", 0, story, STATE_NONE, STATE_NONE},
    {"request", "sS", 1, request, STATE_NONE, STATE_HISTORY},
    {"try", "cT", 1, try, STATE_WORLD, STATE_WORLD | STATE_ACTIONS},
    {"try_first", "c", 0, try_first, STATE_WORLD, STATE_WORLD | STATE_ACTIONS},
    {"attempt", "cT", 1, attempt, STATE_WORLD, STATE_WORLD | STATE_ACTIONS},
    {0},
};
