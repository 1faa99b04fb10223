#include "engine/turn/run_line.h"

#include "engine/action/timers.h"
#include "engine/action/last_command.h"
#include "engine/action/print.h"
#include "engine/turn/error_message.h"
#include "engine/turn/run_command.h"
#include "engine/turn/orders.h"
#include "engine/turn/command_text.h"
#include "engine/turn/question.h"
#include "engine/turn/save_name.h"
#include "engine/turn/map_walk.h"
#include "engine/parser/pronouns.h"
#include "engine/characters/characters.h"
#include "engine/characters/conversation.h"
#include "engine/world/scope.h"

struct progress {
    struct stage *stage;
    struct turn *turn;
    struct buffer played; /* the commands so far, as they were understood */
    int rewordings;
    size_t after_rewording; /* how much of the line follows the words of the last reword() */
    bool walking;           /* more steps of a walk are to follow */
};

void line_show_changes(struct stage *stage)
{
    struct outlook now = stage_outlook(stage);

    if (now.place != stage->notes.shown.place || now.lit != stage->notes.shown.lit) {
        stage->notes.apart = true;
        stage_look_around(stage);
    }
}

/* Shows what a command was taken to mean, ahead of all that has been said since `first`. */
static void correct(struct progress *progress, int first, const char *command, const char *rest)
{
    struct stage *stage = progress->stage;

    command = phrasing_of_line(stage, command);
    progress->turn->corrected =
        text_format(stage->arena, "%s%s%s%s", buffer_text(&progress->played), command,
                    rest ? ". " : "", rest ? rest : "");
    speech_preface(stage, first, "understood", value_plain(stage->arena, command));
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
    struct stage *stage = progress->stage;
    const struct choice *choice = &meant->choice;

    if (choice->reading && choice->verdict == VERDICT_ACT)
        return true;
    if (choice->verdict != VERDICT_WHICH && choice->verdict != VERDICT_MISSING) {
        fail(progress, complaint_make(stage, meant, lead));
        return false;
    }
    if (meant->repaired)
        correct(progress, stage->prose.count,
                text_format(stage->arena, "%s%s", lead, meant->command), meant->rest);
    question_ask(stage, meant->parser, choice, lead);
    progress->turn->outcome = OUTCOME_ASKED;
    return false;
}

/* The first step of an order is read at once, so that a fault in it costs no time. */
static bool pass_on_order(struct progress *progress, const struct mark *mark)
{
    struct stage *stage = progress->stage;
    struct detour order = stage->notes.detour;
    struct understanding meant = understand(stage, order.person, order.text);
    const char *lead = text_format(stage->arena, "#%s, ", order.person->id);

    stage->notes.detour = (struct detour){0};
    if (!meant.choice.reading || meant.choice.verdict != VERDICT_ACT) {
        stage_rollback(stage, mark);
        return can_go_ahead(progress, &meant, lead);
    }
    if (meant.repaired)
        correct(progress, mark->sayings, text_format(stage->arena, "%s%s", lead, meant.command),
                meant.rest);
    referents_note(stage->arena, stage->world, world_player(stage->world), &meant.choice.things);
    orders_give(stage, order.person, meant.repaired ? meant.parser->line : order.text);
    return true;
}

static const char *reword(struct progress *progress, const struct understanding *meant,
                          const struct detour *detour)
{
    struct stage *stage = progress->stage;

    if (++progress->rewordings > MOST_REWORDINGS)
        fault_raise(FAULT_STORY, "a command is reworded without end");
    if (meant->repaired || meant->choice.reading->split.line->phrasing)
        correct(progress, stage->prose.count, detour->text, meant->rest);
    progress->after_rewording = meant->rest ? strlen(meant->rest) : 0;
    return obey_reworded(stage, detour, meant->rest);
}

/* A room that can be seen for the first time is always shown, since that is what marks it as
 * visited and scores its points. */
static void show_changes_unless(struct stage *stage, bool in_passing)
{
    struct outlook now = in_passing ? stage_outlook(stage) : (struct outlook){0};

    if (!in_passing || (now.place && now.lit && !thing_is(stage->world, now.place, "visited")))
        line_show_changes(stage);
}

/* A command that is one of several for the player's one, as on a long walk, is not dwelt on. */
static void pass_time(struct progress *progress, int first_event, bool in_passing)
{
    struct stage *stage = progress->stage;
    struct thing *memory = world_memory(stage->world);

    show_changes_unless(stage, in_passing);
    if (!progress->turn->moved)
        thing_set(stage->world, memory, KEY_MOVES,
                  value_whole(thing_whole(stage->world, memory, KEY_MOVES) + 1));
    progress->turn->moved = true;
    scope_notice(stage->arena, stage->world, world_player(stage->world));
    orders_step(stage);
    people_take_turns(stage, first_event);
    clock_strike(stage);
    people_settle(stage);
    show_changes_unless(stage, in_passing);
    stage_call(stage, END_OF_TURN_FUNCTION);
}

/* A loose phrasing is shown as the first thing that it led the player to do. */
static const char *as_understood(struct stage *stage, const struct understanding *meant,
                                 int first_event)
{
    if (meant->choice.reading->split.line->phrasing)
        for (int i = first_event; i < stage->events.count; i++)
            if (!stage->events.items[i].action.implied)
                return phrasing_of_action(stage, &stage->events.items[i].action);
    return meant->repaired ? meant->command : NULL;
}

/* Returns the rest of the line, if that should be played too. */
static const char *act(struct progress *progress, const struct understanding *meant)
{
    struct stage *stage = progress->stage;
    struct mark mark = stage_mark(stage);
    bool meta = meant->choice.action.verb->meta;

    if (!meta)
        world_next_turn(stage->world);

    struct tally tally = obey(stage, &meant->choice);
    struct detour detour = stage->notes.detour;
    if (detour.kind == DETOUR_REWORD || detour.kind == DETOUR_PUZZLED) {
        stage_rollback(stage, &mark);
        if (detour.kind == DETOUR_REWORD)
            return reword(progress, meant, &detour);
        PUSH(stage->arena, &stage->prose, detour.saying);
        fail(progress, REASON_SYNTAX);
        return NULL;
    }
    if (meant->guessed && !meta && stage_ending(stage)) {
        stage_rollback(stage, &mark);
        fail(progress, complaint_of_rash_guess(stage, meant));
        return NULL;
    }

    const char *corrected = as_understood(stage, meant, mark.events);
    if (corrected)
        correct(progress, mark.sayings, corrected, meant->rest);
    if (detour.kind == DETOUR_ORDER && !pass_on_order(progress, &mark))
        return NULL;
    buffer_format(&progress->played, "%s. ", corrected ? corrected : meant->command);

    save_name_extend(stage, meant);

    const char *rest = tally.refused || stage->notes.wish ? NULL : meant->rest;
    progress->turn->outcome = tally.done ? OUTCOME_DONE : OUTCOME_REFUSED;
    if (meta) {
        progress->turn->outcome = OUTCOME_META;
        return rest;
    }
    recall_keep_command(stage, meant->command);
    pass_time(progress, mark.events,
              progress->walking || (rest && strlen(rest) > progress->after_rewording));
    return stage_ending(stage) ? NULL : rest;
}

static const char *play_command(struct progress *progress, const char *line)
{
    struct stage *stage = progress->stage;
    struct understanding meant = understand(stage, world_player(stage->world), line);

    stage->notes.apart = true;
    if (stage_ending(stage) && !(meant.choice.reading && meant.choice.action.verb->meta)) {
        speech_message(stage, SPAN_ASIDE, "game_over", NULL);
        return NULL;
    }
    return can_go_ahead(progress, &meant, "") ? act(progress, &meant) : NULL;
}

/* A long line stops while there is still fuel for its costliest command twice over. */
static void play_commands(struct progress *progress, const char *line)
{
    struct stage *stage = progress->stage;
    const struct fuel *fuel = stage->run.fuel;
    long costliest = LIMIT_FUEL / 8;

    while (line) {
        long before = fuel->burnt;
        line = play_command(progress, line);
        costliest = fuel->burnt - before > costliest ? fuel->burnt - before : costliest;
        if (line && fuel->burnt + 2 * costliest > LIMIT_FUEL) {
            line_show_changes(stage);
            speech_message(stage, SPAN_ASIDE, "line_cut_short", NULL);
            return;
        }
    }
}

/* False if the line is not a click on a room that the player knows the way to. */
static bool play_walk(struct progress *progress, const char *line)
{
    struct stage *stage = progress->stage;
    const struct thing *goal = walk_goal(stage->world, line);
    struct walk walk = goal ? walk_plan(stage, goal) : (struct walk){0};

    if (walk.count)
        question_close(stage);
    for (int i = 0; i < walk.count; i++) {
        progress->walking = i < walk.count - 1;
        play_commands(progress, walk.items[i]->direction);
        if (!progress->walking || progress->turn->outcome != OUTCOME_DONE ||
            !walk_may_go_on(stage, walk.items[i]))
            break;
        if (stage->run.fuel->burnt > LIMIT_FUEL / 2) {
            line_show_changes(stage);
            speech_message(stage, SPAN_ASIDE, "line_cut_short", NULL);
            break;
        }
    }
    return walk.count > 0;
}

/* A choice can be given by its words: by all of them, or by some if those are not a command. */
static const char *as_choice(struct stage *stage, const char *line)
{
    int choice = talk_choice_for(stage, line, true);
    int likely = choice ? 0 : talk_choice_for(stage, line, false);

    if (likely) {
        struct parse parse = reading_parse(
            parser_open(stage->arena, stage->world, world_player(stage->world), line));
        const struct split *split = reading_whole(&parse);
        choice = !split || split->line->phrasing ? likely : 0;
    }
    return choice ? text_format(stage->arena, "%d", choice) : line;
}

void line_pass_time(struct stage *stage)
{
    pass_time(&(struct progress){.stage = stage, .turn = &(struct turn){0}}, 0, false);
    if (!stage_ending(stage))
        talk_show_menu(stage);
    scope_notice(stage->arena, stage->world, world_player(stage->world));
}

void line_play(struct stage *stage, const char *line, struct turn *turn)
{
    struct progress progress = {stage, turn, {.arena = stage->arena}, 0, SIZE_MAX, false};
    bool over = stage_ending(stage) != NULL;

    if (!line[strspn(line, " \t")])
        play_commands(&progress, line);
    else if (!play_walk(&progress, line))
        play_commands(&progress, as_choice(stage, question_answer(stage, line)));

    /* History can only be travelled from a turn that is complete. */
    if (stage->notes.wish && stage->notes.wish != WISH_SAVE && turn->moved) {
        stage->notes.wish = WISH_NONE;
        speech_message(stage, SPAN_ASIDE, "alone_on_its_line", NULL);
    }
    if (over) {
        turn->outcome = OUTCOME_META;
        turn->reason = REASON_NONE;
    }
}
