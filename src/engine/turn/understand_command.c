#include "engine/turn/understand_command.h"

#include "engine/game/two_word_vocabulary.h"
#include "engine/parser/two_words.h"
#include "engine/turn/repair_command.h"

/* Enough to say what went wrong, and to finish the turn. */
enum { FUEL_IN_RESERVE = LIMIT_FUEL / 10 };

struct job {
    struct turn_context *ctx;
    struct thing *actor;
    const char *line;
    struct understanding result;
};

/* Other grammar comes first, if it reads the whole command; but the library's gives way to a verb
 * that is spelt the same. So "undo" is not lost to UNDRESS, where only three letters count. */
static bool is_outranked(const struct two_words *read, const struct parse *parse)
{
    const struct grammar_match *other = reading_complete(parse);

    return other && !parse->command.from && !(other->line->library && read->spelt_out);
}

static bool take_two_words(struct turn_context *ctx, struct understanding *meant)
{
    struct two_words read;

    if (!two_words_read(meant->parser, &read) || is_outranked(&read, &meant->parse))
        return false;

    struct reading *reading = NEW(ctx->arena, struct reading);
    struct action action = {.verb = read.verb, .typed = read.command, .typed_word = read.typed};
    reading->match = (struct grammar_match){.verb = read.verb, .line = read.verb->grammar.items};
    action.slots[ROLE_ACTOR] = value_thing(meant->parser->actor->id);
    action.slots[ROLE_TEXT] = value_text(read.word);
    action.slots[ROLE_DIRECTION] = value_text(read.direction);
    meant->choice = (struct decision){.reading = reading, .action = action};
    meant->command = read.command;
    meant->rest = read.rest;
    return true;
}

static void read_and_choose(void *context)
{
    struct job *job = context;
    struct turn_context *ctx = job->ctx;
    struct parser *parser = parser_open(ctx->arena, ctx->world, job->actor, job->line);
    struct understanding meant = {.parser = parser, .parse = reading_parse(parser)};
    struct parser *original = parser;
    struct range typed = meant.parse.command;

    if (take_two_words(ctx, &meant)) {
        job->result = meant;
        return;
    }

    /* If the repair is what runs out of fuel, the first complaint is still the right one. */
    if (!meant.parse.readings.count)
        job->result = meant;
    if (two_word_is_unused(ctx->game))
        repair(ctx, &meant);
    parser = meant.parser;
    if (meant.parse.readings.count) {
        meant.choice = choose_reading(ctx, parser, &meant.parse);
        meant.choice.action.typed = parser_typed(original, typed);
        meant.command = parser_typed(parser, meant.parse.command);
        if (meant.guessed)
            meant.choice.action.typed =
                text_format(ctx->arena, "%s %s", meant.choice.action.typed, meant.command);
        if (meant.choice.guessed && meant.choice.reading->match.missing &&
            meant.choice.action.verb->drastic)
            meant.guessed = true;
        if (meant.parse.rest < parser->words.count)
            meant.rest = parser->line + parser->words.items[meant.parse.rest].start;
    }
    job->result = meant;
}

/* Running out of fuel here is the line's fault rather than the story's. */
struct understanding understand(struct turn_context *ctx, struct thing *actor, const char *line)
{
    struct job job = {ctx, actor, line, {0}};
    struct mark mark = ctx_mark(ctx);
    struct fault fault;

    if (fault_catch(read_and_choose, &job, &fault))
        return job.result;
    if (fault.kind != FAULT_STORY || ctx->run.fuel->burnt <= LIMIT_FUEL)
        fault_reraise(&fault);
    ctx_rollback(ctx, &mark);
    ctx->run.fuel->burnt = LIMIT_FUEL - FUEL_IN_RESERVE;
    return job.result;
}
