/* The frame around every turn: open the stage, play, settle any fault, and word the reply. */
#include "engine/turn/turn.h"

#include "engine/action/compile_code.h"
#include "engine/action/print.h"
#include "engine/action/prose_coverage.h"
#include "engine/action/timers.h"
#include "engine/characters/conversation.h"
#include "engine/game/timers_scenes_hints.h"
#include "engine/turn/command_text.h"
#include "engine/turn/run_line.h"
#include "engine/world/dice.h"
#include "engine/world/scope.h"

struct job {
    struct turn_context *ctx;
    struct turn *turn;
    struct turn_options options;
    const char *text;
    void (*play)(struct job *job);

    enum history_result result;
    const struct strings *saves;
    const struct parsed_command *parsed;
};

const char *outcome_name(enum outcome outcome)
{
    static const char *const names[] = {
        [OUTCOME_DONE] = "done",   [OUTCOME_REFUSED] = "refused",
        [OUTCOME_ASKED] = "asked", [OUTCOME_NOT_UNDERSTOOD] = "not_understood",
        [OUTCOME_META] = "meta",   [OUTCOME_ERROR] = "error",
    };

    return names[outcome];
}

const char *reason_name(enum reason reason)
{
    static const char *const names[] = {
        [REASON_NONE] = NULL,
        [REASON_UNKNOWN_VERB] = "unknown_verb",
        [REASON_NO_SUCH_THING] = "no_such_thing",
        [REASON_SYNTAX] = "syntax",
    };

    return names[reason];
}

static void load_surroundings(struct world *world)
{
    const struct thing *room = thing_room(world_player(world));

    if (room)
        world_load_around(world, room);
}

static void list_actions(struct turn_context *ctx, struct turn *turn)
{
    EACH (event, &ctx->events) {
        const struct action *action = &event->action;
        struct turn_action listed = {
            action->slots[ROLE_ACTOR].id, action->verb->name, {0}, action->implied};
        for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
            if (action->slots[slot].type == VALUE_THING)
                PUSH(ctx->arena, &listed.nouns, action->slots[slot].id);
        if (value_equal(action->slots[ROLE_ACTOR], ctx->idle.slots[ROLE_ACTOR]))
            PUSH(ctx->arena, &turn->actions, listed);
    }
}

static void add_reply(struct turn_context *ctx, struct turn *turn)
{
    struct prose joined = prose_join(ctx->arena, &ctx->prose);
    struct spans worded = prose_to_spans(ctx->arena, &joined);
    struct spans linked = prose_link(ctx->arena, ctx->world, &worded);

    EACH (span, &linked)
        PUSH(ctx->arena, &turn->reply, *span);
    if (ctx->coverage)
        prose_coverage_add(ctx->coverage, &ctx->prose);
}

static void play_and_close(void *context)
{
    struct job *job = context;
    struct turn_context *ctx = job->ctx;
    bool over = ctx_ending(ctx) != NULL;

    load_surroundings(ctx->world);
    ctx->flags.shown = ctx_room_now(ctx);
    if (!job->parsed)
        job->play(job);
    else if (!line_run_parsed(ctx, job->parsed, job->turn))
        return;
    line_show_changes(ctx);
    if (ctx->flags.last_words.parts.count)
        PUSH(ctx->arena, &ctx->prose, ctx->flags.last_words);
    if (!over && ctx_ending(ctx))
        ctx_call(ctx, FN_SHOW_ENDING);
    if (!ctx->flags.history_request && job->turn->outcome != OUTCOME_ASKED)
        conversation_show_menu(ctx);
    if (!ctx->prose.count && !ctx->flags.history_request)
        print_message(ctx, SPAN_STORY, MSG_NOTHING_TO_SAY, NULL);

    /* The rest is no longer the story's doing, and is bounded by what is in scope. */
    *ctx->run.fuel = (struct fuel){0};
    load_surroundings(ctx->world);
    scope_notice(ctx->arena, ctx->world, world_player(ctx->world));
    if (job->parsed)
        return;
    job->turn->trace = ctx->trace;
    list_actions(ctx, job->turn);
    add_reply(ctx, job->turn);
}

static void apologise(void *context)
{
    struct job *job = context;
    struct value detail =
        value_plain(job->ctx->arena, job->options.debug ? job->turn->fault : NULL);

    print_message(job->ctx, SPAN_ASIDE, MSG_FAULT, &detail);
    job->turn->reply = prose_to_spans(job->ctx->arena, &job->ctx->prose);
    if (job->ctx->coverage)
        prose_coverage_add(job->ctx->coverage, &job->ctx->prose);
}

static void settle_fault(struct job *job, const struct mark *mark, const struct fault *fault)
{
    struct turn_context *ctx = job->ctx;
    const char *where = run_where(&ctx->run);
    struct fault again;

    *job->turn = (struct turn){
        .outcome = OUTCOME_ERROR,
        .echo = job->turn->echo,
        .fault = text_format(ctx->arena, "%s%s%s", where ? where : "", where ? ": " : "",
                             fault->message),
    };
    ctx_rollback(ctx, mark);
    *ctx->run.fuel = (struct fuel){0};
    if (fault_catch(apologise, job, &again))
        return;
    if (again.kind != FAULT_STORY)
        fault_reraise(&again);

    /* Even the story's apology is faulty. */
    ctx_rollback(ctx, mark);
    PUSH(ctx->arena, &job->turn->reply, (struct span){SPAN_ASIDE, "", NULL});
    PUSH(ctx->arena, &job->turn->reply, (struct span){SPAN_TEXT, job->turn->fault, NULL});
}

static void run_job(struct job *job)
{
    struct turn_context *ctx = job->ctx;
    struct mark mark = ctx_mark(ctx);
    struct fault fault;

    ctx->rigged = job->options.rigged;
    ctx->roll = job->options.roll;
    ctx->coverage = job->options.coverage;
    ctx->tracing = job->options.debug;
    if (fault_catch(play_and_close, job, &fault))
        return;
    if (fault.kind != FAULT_STORY)
        fault_reraise(&fault);
    settle_fault(job, &mark, &fault);
}

static void play_opening(struct job *job)
{
    struct turn_context *ctx = job->ctx;
    struct thing *player = world_player(ctx->world);
    struct things pockets = {0};

    /* People know what they have brought with them, even in a closed bag. */
    PUSH(ctx->arena, &pockets, player);
    for (int i = 0; i < pockets.count; i++) {
        const struct things *contents = thing_contents(ctx->world, pockets.items[i]);
        EACH (thing, contents) {
            if (thing_is(ctx->world, *thing, ATTR_HIDDEN))
                continue;
            scope_remember(ctx->arena, ctx->world, player, *thing);
            PUSH(ctx->arena, &pockets, *thing);
        }
    }
    ctx_call(ctx, FN_SHOW_OPENING);
    ctx->flags.apart = true;
    ctx->flags.shown = (struct room_shown){0};
    ctx_run(ctx, game_info(ctx->game)->setup, NULL);
    line_show_changes(ctx);
    timers_start(ctx);
}

void turn_begin(struct arena *arena, struct world *world, struct turn_options options,
                uint64_t seed, struct turn *turn)
{
    *turn = (struct turn){.outcome = OUTCOME_META};
    dice_seed(world, seed);
    run_job(&(struct job){ctx_open(arena, world), turn, options, .play = play_opening});
}

/* Code that was typed just now, and so has never been checked. */
static bool is_thing(void *context, const char *id)
{
    return thing_def_find(((struct turn_context *)context)->game, id) != NULL;
}

static void raise_unknown(void *context, size_t offset, enum name_kind kind, const char *name)
{
    static const char *const kinds[] = {[NAME_GLOBAL] = "thing or variable",
                                        [NAME_ATTRIBUTE] = "attribute",
                                        [NAME_FUNCTION] = "function",
                                        [NAME_MESSAGE] = "message",
                                        [NAME_TIMER] = "timer",
                                        [NAME_SCENE] = "scene",
                                        [NAME_PERSONALITY] = "personality",
                                        [NAME_START] = "start of a dialogue",
                                        [NAME_PICTURE] = "picture"};

    (void)context, (void)offset;
    fault_raise(FAULT_STORY, "there is no %s called \"%s\"", kinds[kind], name);
}

static void raise_fault(void *context, size_t offset, const char *message)
{
    (void)context, (void)offset;
    fault_raise(FAULT_STORY, "%s", message);
}

static struct code *typed_code(struct turn_context *ctx, enum code_kind kind, const char *text)
{
    struct code *code = NEW(ctx->arena, struct code);

    *code = (struct code){.kind = kind, .text = text};
    compile_code(ctx->arena, ctx->game, code,
                 &(struct compile_hooks){ctx, is_thing, raise_unknown, raise_fault});
    return code;
}

static void play_line(struct job *job)
{
    const char *line = job->text + strspn(job->text, " \t");

    if (job->options.debug && *line == ';') {
        job->turn->outcome = OUTCOME_META;
        ctx_run(job->ctx, typed_code(job->ctx, CODE_FRAGMENT, line + 1), NULL);
        return;
    }
    job->turn->echo = line_in_words(job->ctx, job->text);
    line_run(job->ctx, line, job->turn);
}

void turn_play(struct arena *arena, struct world *world, struct turn_options options,
               const char *line, struct turn *turn)
{
    struct turn_context *ctx = ctx_open(arena, world);

    *turn = (struct turn){.echo = line};
    run_job(&(struct job){ctx, turn, options, line, .play = play_line});
    turn->history_request = ctx->flags.history_request;
    turn->save_name = ctx->flags.save_name;
    turn->save_name_is_grammar = ctx->flags.save_name_is_grammar;
}

void turn_play_parsed(struct turn_context *ctx, struct turn_options options,
                      const struct parsed_command *command, struct turn *turn)
{
    *turn = (struct turn){0};
    run_job(&(struct job){ctx, turn, options, .parsed = command});
}

static bool changes_the_scene(enum history_result result)
{
    return result == RESULT_UNDONE || result == RESULT_RESTORED || result == RESULT_RESTARTED ||
           result == RESULT_RETURNED || result == RESULT_FORKED || result == RESULT_CARRIED_ON;
}

static void play_news(struct job *job)
{
    static const char *const messages[] = {
        [RESULT_UNDONE] = MSG_UNDONE,
        [RESULT_NOTHING_TO_UNDO] = MSG_NOTHING_TO_UNDO,
        [RESULT_SAVED] = MSG_SAVED,
        [RESULT_NO_SUCH_SAVE] = MSG_NO_SUCH_SAVE,
        [RESULT_RESTORED] = MSG_RESTORED,
        [RESULT_RESTARTED] = MSG_RESTARTED,
        [RESULT_RETURNED] = MSG_RETURNED,
        [RESULT_FORKED] = MSG_FORKED,
        [RESULT_CARRIED_ON] = MSG_CARRIED_ON,
        [RESULT_SAVES] = MSG_SAVES,
        [RESULT_TOO_MANY_SAVES] = MSG_TOO_MANY_SAVES,
        [RESULT_TRANSCRIPT_OFFERED] = MSG_TRANSCRIPT_OFFERED,
        [RESULT_TRANSCRIPT_WRITTEN] = MSG_TRANSCRIPT_WRITTEN,
        [RESULT_TRANSCRIPT_UNWRITTEN] = MSG_TRANSCRIPT_UNWRITTEN,
    };
    struct turn_context *ctx = job->ctx;
    struct value saves =
        value_plain_list(ctx->arena, job->saves ? *job->saves : (struct strings){0});

    print_message(ctx, SPAN_ASIDE, messages[job->result],
                  (struct value[]){value_plain(ctx->arena, job->text), saves});
    if (job->result == RESULT_RESTARTED)
        ctx_call(ctx, FN_SHOW_OPENING);
    if (changes_the_scene(job->result))
        ctx->flags.shown = (struct room_shown){0};
}

void turn_announce(struct arena *arena, struct world *world, struct prose_coverage *coverage,
                   enum history_result result, const char *detail, const struct strings *saves,
                   struct turn *turn)
{
    struct turn_context *ctx = ctx_open(arena, world);
    struct mark mark = ctx_mark(ctx);
    struct turn told = {0};

    run_job(&(struct job){
        ctx, &told, {.coverage = coverage}, detail, play_news, result, .saves = saves});
    ctx_rollback(ctx, &mark);
    EACH (span, &told.reply)
        PUSH(arena, &turn->reply, *span);
    turn->fault = told.fault;
}

void turn_adapt_to_release(struct arena *arena, struct world *world, struct game *old_game)
{
    struct turn_context *ctx = ctx_open(arena, world);

    timers_start_new(ctx, game_timers(old_game));
    if (state_get(world, KEY_CONVERSANT).type == VALUE_THING)
        conversation_check(ctx);
    else
        conversation_close(ctx);
}

bool turn_holds(struct arena *arena, struct world *world, const char *expression)
{
    struct turn_context *ctx = ctx_open(arena, world);
    struct mark mark = ctx_mark(ctx);
    bool holds = ctx_holds(ctx, typed_code(ctx, CODE_EXPRESSION, expression), NULL);

    ctx_rollback(ctx, &mark);
    return holds;
}
