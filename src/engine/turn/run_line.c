#include "engine/turn/run_line.h"

#include "engine/action/last_command.h"
#include "engine/action/print.h"
#include "engine/action/timers.h"
#include "engine/characters/characters.h"
#include "engine/characters/conversation.h"
#include "engine/parser/pronouns.h"
#include "engine/turn/command_text.h"
#include "engine/turn/error_message.h"
#include "engine/turn/map_walk.h"
#include "engine/turn/orders.h"
#include "engine/turn/question.h"
#include "engine/turn/run_command.h"
#include "engine/turn/save_name.h"
#include "engine/world/scope.h"

struct progress {
    struct turn_context *ctx;
    struct turn *turn;
    struct buffer played; /* the commands so far, as they were understood */
    int rewordings;
    size_t after_rewording; /* how much of the line follows the words of the last reword() */
    bool walking;           /* more steps of a walk are to follow */
};

void line_show_changes(struct turn_context *ctx)
{
    struct room_shown now = ctx_room_now(ctx);

    if (now.place != ctx->flags.shown.place || now.lit != ctx->flags.shown.lit) {
        ctx->flags.apart = true;
        ctx_show_room(ctx);
    }
}

/* Shows what a command was taken to mean, ahead of all that has been said since `first`. */
static void correct(struct progress *progress, int first, const char *command, const char *rest)
{
    struct turn_context *ctx = progress->ctx;

    command = line_in_words(ctx, command);
    progress->turn->corrected = text_format(ctx->arena, "%s%s%s%s", buffer_text(&progress->played),
                                            command, rest ? ". " : "", rest ? rest : "");
    print_preface(ctx, first, MSG_UNDERSTOOD, value_plain(ctx->arena, command));
}

static void fail(struct progress *progress, enum reason reason)
{
    progress->turn->outcome = OUTCOME_NOT_UNDERSTOOD;
    progress->turn->reason = reason;
}

/* Asks or complains, unless there is something to do. `lead` begins an order, or is "". */
static bool can_go_ahead(struct progress *progress, const struct understanding *meant,
                         const char *lead)
{
    struct turn_context *ctx = progress->ctx;
    const struct decision *choice = &meant->choice;

    if (choice->reading && choice->kind == DECISION_ACT)
        return true;
    if (choice->kind != DECISION_WHICH && choice->kind != DECISION_MISSING) {
        fail(progress, error_explain(ctx, meant, lead));
        return false;
    }
    if (meant->repaired)
        correct(progress, ctx->prose.count, text_format(ctx->arena, "%s%s", lead, meant->command),
                meant->rest);
    question_ask(ctx, meant->parser, choice, lead);
    progress->turn->outcome = OUTCOME_ASKED;
    return false;
}

/* The first step of an order is read at once, so that a fault in it costs no time. */
static bool pass_on_order(struct progress *progress, const struct mark *mark)
{
    struct turn_context *ctx = progress->ctx;
    struct command_override order = ctx->flags.override;
    struct understanding meant = understand(ctx, order.person, order.text);
    const char *lead = text_format(ctx->arena, "#%s, ", order.person->id);

    ctx->flags.override = (struct command_override){0};
    if (!meant.choice.reading || meant.choice.kind != DECISION_ACT) {
        ctx_rollback(ctx, mark);
        return can_go_ahead(progress, &meant, lead);
    }
    if (meant.repaired)
        correct(progress, mark->printouts, text_format(ctx->arena, "%s%s", lead, meant.command),
                meant.rest);
    pronouns_note(ctx->arena, ctx->world, world_player(ctx->world), &meant.choice.things);
    orders_give(ctx, order.person, meant.repaired ? meant.parser->line : order.text);
    return true;
}

static const char *reword(struct progress *progress, const struct understanding *meant,
                          const struct command_override *override)
{
    struct turn_context *ctx = progress->ctx;

    if (++progress->rewordings > MOST_REWORDINGS)
        fault_raise(FAULT_STORY, "a command is reworded without end");
    if (meant->repaired || meant->choice.reading->match.line->phrasing)
        correct(progress, ctx->prose.count, override->text, meant->rest);
    progress->after_rewording = meant->rest ? strlen(meant->rest) : 0;
    return reworded_line(ctx, override, meant->rest);
}

/* A room that can be seen for the first time is always shown, since that is what marks it as
 * visited and scores its points. */
static void show_changes_unless(struct turn_context *ctx, bool in_passing)
{
    struct room_shown now = in_passing ? ctx_room_now(ctx) : (struct room_shown){0};

    if (!in_passing || (now.place && now.lit && !thing_is(ctx->world, now.place, ATTR_VISITED)))
        line_show_changes(ctx);
}

/* A command that is one of several for the player's one, as on a long walk, is not dwelt on. */
static void pass_time(struct progress *progress, int first_event, bool in_passing)
{
    struct turn_context *ctx = progress->ctx;
    struct thing *memory = world_turn_state(ctx->world);

    show_changes_unless(ctx, in_passing);
    if (!progress->turn->moved)
        thing_set(ctx->world, memory, KEY_MOVES,
                  value_int(thing_int(ctx->world, memory, KEY_MOVES) + 1));
    progress->turn->moved = true;
    scope_notice(ctx->arena, ctx->world, world_player(ctx->world));
    orders_step(ctx);
    characters_take_turns(ctx, first_event);
    timers_tick(ctx);
    characters_catch_up(ctx);
    show_changes_unless(ctx, in_passing);
    ctx_call(ctx, FN_END_OF_TURN);
}

/* A loose phrasing is shown as the first thing that it led the player to do. */
static const char *as_understood(struct turn_context *ctx, const struct understanding *meant,
                                 int first_event)
{
    if (meant->choice.reading->match.line->phrasing)
        for (int i = first_event; i < ctx->events.count; i++)
            if (!ctx->events.items[i].action.implied)
                return action_in_words(ctx, &ctx->events.items[i].action);
    return meant->repaired ? meant->command : NULL;
}

/* Returns the rest of the line, if that should be played too. */
static const char *act(struct progress *progress, const struct understanding *meant)
{
    struct turn_context *ctx = progress->ctx;
    struct mark mark = ctx_mark(ctx);
    bool meta = meant->choice.action.verb->meta;

    if (!meta)
        world_next_turn(ctx->world);

    struct action_counts counts = run_command(ctx, &meant->choice);
    struct command_override override = ctx->flags.override;
    if (override.kind == OVERRIDE_REWORD || override.kind == OVERRIDE_PUZZLED) {
        ctx_rollback(ctx, &mark);
        if (override.kind == OVERRIDE_REWORD)
            return reword(progress, meant, &override);
        PUSH(ctx->arena, &ctx->prose, override.printout);
        fail(progress, REASON_SYNTAX);
        return NULL;
    }
    if (meant->guessed && !meta && ctx_ending(ctx)) {
        ctx_rollback(ctx, &mark);
        fail(progress, error_risky_guess(ctx, meant));
        return NULL;
    }

    const char *corrected = as_understood(ctx, meant, mark.events);
    if (corrected)
        correct(progress, mark.printouts, corrected, meant->rest);
    if (override.kind == OVERRIDE_ORDER && !pass_on_order(progress, &mark))
        return NULL;
    buffer_format(&progress->played, "%s. ", corrected ? corrected : meant->command);

    save_name_extend(ctx, meant);

    const char *rest = counts.refused || ctx->flags.history_request ? NULL : meant->rest;
    progress->turn->outcome = counts.done ? OUTCOME_DONE : OUTCOME_REFUSED;
    if (meta) {
        progress->turn->outcome = OUTCOME_META;
        return rest;
    }
    last_command_keep(ctx, meant->command);
    pass_time(progress, mark.events,
              progress->walking || (rest && strlen(rest) > progress->after_rewording));
    return ctx_ending(ctx) ? NULL : rest;
}

static const char *play_command(struct progress *progress, const char *line)
{
    struct turn_context *ctx = progress->ctx;
    struct understanding meant = understand(ctx, world_player(ctx->world), line);

    ctx->flags.apart = true;
    if (ctx_ending(ctx) && !(meant.choice.reading && meant.choice.action.verb->meta)) {
        print_message(ctx, SPAN_ASIDE, MSG_GAME_OVER, NULL);
        return NULL;
    }
    return can_go_ahead(progress, &meant, "") ? act(progress, &meant) : NULL;
}

/* A long line stops while there is still fuel for its costliest command twice over. */
static void play_commands(struct progress *progress, const char *line)
{
    struct turn_context *ctx = progress->ctx;
    const struct fuel *fuel = ctx->run.fuel;
    long costliest = LIMIT_FUEL / 8;

    while (line) {
        long before = fuel->burnt;
        line = play_command(progress, line);
        costliest = fuel->burnt - before > costliest ? fuel->burnt - before : costliest;
        if (line && fuel->burnt + 2 * costliest > LIMIT_FUEL) {
            line_show_changes(ctx);
            print_message(ctx, SPAN_ASIDE, MSG_LINE_CUT_SHORT, NULL);
            return;
        }
    }
}

/* False if the line is not a click on a room that the player knows the way to. */
static bool play_walk(struct progress *progress, const char *line)
{
    struct turn_context *ctx = progress->ctx;
    const struct thing *goal = walk_goal(ctx->world, line);
    struct walk walk = goal ? walk_plan(ctx, goal) : (struct walk){0};

    if (walk.count)
        question_close(ctx);
    for (int i = 0; i < walk.count; i++) {
        progress->walking = i < walk.count - 1;
        play_commands(progress, walk.items[i]->direction);
        if (!progress->walking || progress->turn->outcome != OUTCOME_DONE ||
            !walk_may_go_on(ctx, walk.items[i]))
            break;
        if (ctx->run.fuel->burnt > LIMIT_FUEL / 2) {
            line_show_changes(ctx);
            print_message(ctx, SPAN_ASIDE, MSG_LINE_CUT_SHORT, NULL);
            break;
        }
    }
    return walk.count > 0;
}

/* A choice can be given by its words: by all of them, or by some if those are not a command. */
static const char *as_choice(struct turn_context *ctx, const char *line)
{
    int choice = conversation_choice_for(ctx, line, true);
    int likely = choice ? 0 : conversation_choice_for(ctx, line, false);

    if (likely) {
        struct parse parse =
            reading_parse(parser_open(ctx->arena, ctx->world, world_player(ctx->world), line));
        const struct grammar_match *match = reading_complete(&parse);
        choice = !match || match->line->phrasing ? likely : 0;
    }
    return choice ? text_format(ctx->arena, "%d", choice) : line;
}

bool line_run_parsed(struct turn_context *ctx, const struct parsed_command *command,
                     struct turn *turn)
{
    bool takes_time = !command->choice.action.verb->meta;

    if (takes_time)
        world_next_turn(ctx->world);

    struct action_counts counts = run_action(ctx, &command->choice);
    if (!command->goes_on(command->context, &counts.before_last))
        return false;
    if (takes_time)
        pass_time(&(struct progress){.ctx = ctx, .turn = turn}, 0, false);
    return true;
}

void line_run(struct turn_context *ctx, const char *line, struct turn *turn)
{
    struct progress progress = {ctx, turn, {.arena = ctx->arena}, 0, SIZE_MAX, false};
    bool over = ctx_ending(ctx) != NULL;

    if (!line[strspn(line, " \t")])
        play_commands(&progress, line);
    else if (!play_walk(&progress, line))
        play_commands(&progress, as_choice(ctx, question_answer(ctx, line)));

    /* History can only be travelled from a turn that is complete. */
    if (ctx->flags.history_request && ctx->flags.history_request != HISTORY_SAVE && turn->moved) {
        ctx->flags.history_request = HISTORY_NONE;
        print_message(ctx, SPAN_ASIDE, MSG_ALONE_ON_ITS_LINE, NULL);
    }
    if (over) {
        turn->outcome = OUTCOME_META;
        turn->reason = REASON_NONE;
    }
}
