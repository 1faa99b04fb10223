/* The frame around every turn: open the stage, play, settle any fault, and word the reply. */
#include "engine/turn/turn.h"

#include "engine/action/timers.h"
#include "engine/action/prose_coverage.h"
#include "engine/action/compile_code.h"
#include "engine/action/print.h"
#include "engine/turn/run_line.h"
#include "engine/turn/command_text.h"
#include "engine/characters/conversation.h"
#include "engine/world/dice.h"
#include "engine/world/scope.h"

struct job {
    struct stage *stage;
    struct turn *turn;
    struct turn_options options;
    const char *text;
    void (*play)(struct job *job);

    enum news news;
    const struct strings *saves;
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

static void list_actions(struct stage *stage, struct turn *turn)
{
    EACH (event, &stage->events) {
        const struct action *action = &event->action;
        struct turn_action listed = {
            action->slots[ROLE_ACTOR].id, action->verb->name, {0}, action->implied};
        for (int slot = ROLE_NOUN; slot < THING_SLOT_COUNT; slot++)
            if (action->slots[slot].type == VALUE_THING)
                PUSH(stage->arena, &listed.nouns, action->slots[slot].id);
        if (value_equal(action->slots[ROLE_ACTOR], stage->idle.slots[ROLE_ACTOR]))
            PUSH(stage->arena, &turn->actions, listed);
    }
}

static void add_reply(struct stage *stage, struct turn *turn)
{
    struct prose joined = prose_join(stage->arena, &stage->prose);
    struct spans worded = prose_word(stage->arena, &joined);
    struct spans linked = prose_link(stage->arena, stage->world, &worded);

    EACH (span, &linked)
        PUSH(stage->arena, &turn->reply, *span);
    if (stage->ledger)
        ledger_enter(stage->ledger, &stage->prose);
}

static void play_and_close(void *context)
{
    struct job *job = context;
    struct stage *stage = job->stage;
    bool over = stage_ending(stage) != NULL;

    load_surroundings(stage->world);
    stage->notes.shown = stage_outlook(stage);
    job->play(job);
    line_show_changes(stage);
    if (stage->notes.last_words.pieces.count)
        PUSH(stage->arena, &stage->prose, stage->notes.last_words);
    if (!over && stage_ending(stage))
        stage_call(stage, "show_ending");
    if (!stage->notes.wish && job->turn->outcome != OUTCOME_ASKED)
        talk_show_menu(stage);
    if (!stage->prose.count && !stage->notes.wish)
        speech_message(stage, SPAN_STORY, "nothing_to_say", NULL);

    /* The rest is no longer the story's doing, and is bounded by what is in scope. */
    *stage->run.fuel = (struct fuel){0};
    load_surroundings(stage->world);
    scope_notice(stage->arena, stage->world, world_player(stage->world));
    job->turn->trace = stage->trace;
    list_actions(stage, job->turn);
    add_reply(stage, job->turn);
}

static void apologise(void *context)
{
    struct job *job = context;
    struct value detail =
        value_plain(job->stage->arena, job->options.debug ? job->turn->fault : NULL);

    speech_message(job->stage, SPAN_ASIDE, "fault", &detail);
    job->turn->reply = prose_word(job->stage->arena, &job->stage->prose);
    if (job->stage->ledger)
        ledger_enter(job->stage->ledger, &job->stage->prose);
}

static void settle_fault(struct job *job, const struct mark *mark, const struct fault *fault)
{
    struct stage *stage = job->stage;
    const char *where = run_where(&stage->run);
    struct fault again;

    *job->turn = (struct turn){
        .outcome = OUTCOME_ERROR,
        .echo = job->turn->echo,
        .fault = text_format(stage->arena, "%s%s%s", where ? where : "", where ? ": " : "",
                             fault->message),
    };
    stage_rollback(stage, mark);
    *stage->run.fuel = (struct fuel){0};
    if (fault_catch(apologise, job, &again))
        return;
    if (again.kind != FAULT_STORY)
        fault_pass_on(&again);

    /* Even the story's apology is faulty. */
    stage_rollback(stage, mark);
    PUSH(stage->arena, &job->turn->reply, (struct span){SPAN_ASIDE, "", NULL});
    PUSH(stage->arena, &job->turn->reply, (struct span){SPAN_TEXT, job->turn->fault, NULL});
}

static void run_job(struct job *job)
{
    struct stage *stage = job->stage;
    struct mark mark = stage_mark(stage);
    struct fault fault;

    stage->rigged = job->options.rigged;
    stage->roll = job->options.roll;
    stage->ledger = job->options.ledger;
    stage->tracing = job->options.debug;
    if (fault_catch(play_and_close, job, &fault))
        return;
    if (fault.kind != FAULT_STORY)
        fault_pass_on(&fault);
    settle_fault(job, &mark, &fault);
}

static void play_opening(struct job *job)
{
    struct stage *stage = job->stage;
    struct thing *player = world_player(stage->world);
    struct things pockets = {0};

    /* People know what they have brought with them, even in a closed bag. */
    PUSH(stage->arena, &pockets, player);
    for (int i = 0; i < pockets.count; i++) {
        const struct things *contents = thing_contents(stage->world, pockets.items[i]);
        EACH (thing, contents) {
            if (thing_is(stage->world, *thing, "hidden"))
                continue;
            scope_remember(stage->arena, stage->world, player, *thing);
            PUSH(stage->arena, &pockets, *thing);
        }
    }
    stage_call(stage, "show_opening");
    stage->notes.apart = true;
    stage->notes.shown = (struct outlook){0};
    stage_run(stage, game_facts(stage->game)->setup, NULL);
    line_show_changes(stage);
    clock_start(stage);
}

void turn_begin(struct arena *arena, struct world *world, struct turn_options options,
                uint64_t seed, struct turn *turn)
{
    *turn = (struct turn){.outcome = OUTCOME_META};
    dice_seed(world, seed);
    run_job(&(struct job){stage_open(arena, world), turn, options, .play = play_opening});
}

/* Code that was typed just now, and so has never been checked. */
static bool is_thing(void *context, const char *id)
{
    return mould_find(((struct stage *)context)->game, id) != NULL;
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

static struct code *typed_code(struct stage *stage, enum code_kind kind, const char *text)
{
    struct code *code = NEW(stage->arena, struct code);

    *code = (struct code){.kind = kind, .text = text};
    script_check(stage->arena, stage->game, code,
                 &(struct script_checker){stage, is_thing, raise_unknown, raise_fault});
    return code;
}

static void play_line(struct job *job)
{
    const char *line = job->text + strspn(job->text, " \t");

    if (job->options.debug && *line == ';') {
        job->turn->outcome = OUTCOME_META;
        stage_run(job->stage, typed_code(job->stage, CODE_FRAGMENT, line + 1), NULL);
        return;
    }
    job->turn->echo = phrasing_of_line(job->stage, job->text);
    line_play(job->stage, line, job->turn);
}

void turn_play(struct arena *arena, struct world *world, struct turn_options options,
               const char *line, struct turn *turn)
{
    struct stage *stage = stage_open(arena, world);

    *turn = (struct turn){.echo = line};
    run_job(&(struct job){stage, turn, options, line, .play = play_line});
    turn->wish = stage->notes.wish;
    turn->save_name = stage->notes.save_name;
    turn->save_name_is_grammar = stage->notes.save_name_is_grammar;
}

static bool changes_the_scene(enum news news)
{
    return news == NEWS_UNDONE || news == NEWS_RESTORED || news == NEWS_RESTARTED ||
           news == NEWS_RETURNED || news == NEWS_FORKED || news == NEWS_CARRIED_ON;
}

static void play_news(struct job *job)
{
    static const char *const messages[] = {
        [NEWS_UNDONE] = "undone",
        [NEWS_NOTHING_TO_UNDO] = "nothing_to_undo",
        [NEWS_SAVED] = "saved",
        [NEWS_NO_SUCH_SAVE] = "no_such_save",
        [NEWS_RESTORED] = "restored",
        [NEWS_RESTARTED] = "restarted",
        [NEWS_RETURNED] = "returned",
        [NEWS_FORKED] = "forked",
        [NEWS_CARRIED_ON] = "carried_on",
        [NEWS_SAVES] = "saves",
        [NEWS_TOO_MANY_SAVES] = "too_many_saves",
        [NEWS_TRANSCRIPT_OFFERED] = "transcript.offered",
        [NEWS_TRANSCRIPT_WRITTEN] = "transcript.written",
        [NEWS_TRANSCRIPT_UNWRITTEN] = "transcript.unwritten",
    };
    struct stage *stage = job->stage;
    struct value saves =
        value_plain_list(stage->arena, job->saves ? *job->saves : (struct strings){0});

    speech_message(stage, SPAN_ASIDE, messages[job->news],
                   (struct value[]){value_plain(stage->arena, job->text), saves});
    if (job->news == NEWS_RESTARTED)
        stage_call(stage, "show_opening");
    if (changes_the_scene(job->news))
        stage->notes.shown = (struct outlook){0};
}

void turn_tell(struct arena *arena, struct world *world, struct ledger *ledger, enum news news,
               const char *detail, const struct strings *saves, struct turn *turn)
{
    struct stage *stage = stage_open(arena, world);
    struct mark mark = stage_mark(stage);
    struct turn told = {0};

    run_job(&(struct job){stage, &told, {.ledger = ledger}, detail, play_news, news, saves});
    stage_rollback(stage, &mark);
    EACH (span, &told.reply)
        PUSH(arena, &turn->reply, *span);
    turn->fault = told.fault;
}

bool turn_holds(struct arena *arena, struct world *world, const char *expression)
{
    struct stage *stage = stage_open(arena, world);
    struct mark mark = stage_mark(stage);
    bool holds = stage_holds(stage, typed_code(stage, CODE_EXPRESSION, expression), NULL);

    stage_rollback(stage, &mark);
    return holds;
}
