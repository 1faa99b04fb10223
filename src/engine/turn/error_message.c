#include "engine/turn/error_message.h"

#include "engine/action/last_command.h"
#include "engine/action/print.h"
#include "engine/parser/parse_error.h"
#include "engine/parser/pronouns.h"
#include "engine/turn/command_text.h"
#include "engine/turn/question.h"

static struct value typed(const struct parser *parser, struct range range)
{
    return value_plain(parser->arena, parser_typed(parser, range));
}

static void complain(struct turn_context *ctx, const char *message, struct value one,
                     struct value two)
{
    print_message(ctx, SPAN_ASIDE, message, (struct value[]){one, two});
}

/* A line of grammar as an example: "put something in something". */
static const char *example_of(struct turn_context *ctx, const struct grammar_line *line,
                              const char *verb)
{
    static const char *const stand_ins[SLOT_COUNT] = {
        [ROLE_NOUN] = "something",      [ROLE_SECOND] = "something", [ROLE_THIRD] = "something",
        [ROLE_DIRECTION] = "somewhere", [ROLE_NUMBER] = "a number",  [ROLE_TEXT] = "some words",
    };
    struct strings words = {0};

    EACH (part, line) {
        if (part->slot != ROLE_NONE)
            PUSH(ctx->arena, &words, stand_ins[part->slot]);
        else if (!part->optional)
            PUSH(ctx->arena, &words, part == line->items ? verb : part->words.items[0]);
    }
    return text_join(ctx->arena, &words, " ");
}

/* How good an example a line is: the best use the player's other words, or are of the very verb
 * that was typed. 0 for an idiom that only begins alike, as "take cover" does. */
static int aptness_of(const struct parser *parser, const struct verb *verb,
                      const struct grammar_line *line, const char *first)
{
    int aptness = text_equal(verb->name, first) ? 2 : 1;
    bool has_slot = false;
    bool strays = false;

    if (verb->secret || line->turned || line->phrasing ||
        strings_find(&line->items[0].words, first) < 0)
        return 0;
    for (int i = 1; i < line->count; i++) {
        const struct grammar_part *part = &line->items[i];
        bool used = false;
        has_slot = has_slot || part->slot != ROLE_NONE;
        if (part->slot != ROLE_NONE || part->optional)
            continue;
        EACH (word, &parser->words)
            used = used || strings_find(&part->words, word->text) >= 0;
        aptness += used ? 2 : 0;
        strays = strays || !used;
    }
    if (strays && !has_slot)
        return 0;
    return 2 * aptness - strays;
}

static struct value examples_for(struct turn_context *ctx, const struct parser *parser,
                                 const char *first)
{
    enum { MOST_EXAMPLES = 3 };
    const struct verbs *verbs = verbs_by_word(ctx->game, first);
    struct strings best = {0};
    int top = 1;

    EACH (verb, verbs) {
        EACH (line, &(*verb)->grammar) {
            int aptness = aptness_of(parser, *verb, line, first);
            if (aptness > top)
                best.count = 0;
            top = aptness > top ? aptness : top;
            if (aptness == top && best.count < MOST_EXAMPLES)
                strings_add_once(ctx->arena, &best, example_of(ctx, line, first));
        }
    }
    return value_plain_list(ctx->arena, best);
}

/* A word that nobody would have meant as a verb. */
static bool is_no_verb(const struct parser *parser, int at)
{
    return phrase_knows(parser, at) || parser_is_preposition(parser, at) ||
           parser->words.items[at].kind != WORD_PLAIN ||
           parser_word_is(
               parser, at,
               "it he she they there is are was am not never don't can't dont cant why when");
}

static void complain_of_pronoun(struct turn_context *ctx, const struct parser *parser,
                                struct range range)
{
    bool together = false;
    struct things referents = pronouns_resolve(ctx->arena, ctx->world, parser->actor,
                                               parser->words.items[range.from].text, &together);

    if (!together && referents.count)
        referents.count = 1;
    complain(ctx, referents.count ? MSG_PRONOUN_GONE : MSG_PRONOUN_UNSET, typed(parser, range),
             things_value(ctx->arena, &referents));
}

static bool reads_whole(const struct parser *parser, const char *line)
{
    struct parse parse = reading_parse(parser_reopen(parser, line));

    return reading_complete(&parse) != NULL;
}

/* A score below 100% selects nothing, but the best of them are worth suggesting. */
static struct strings near_misses(struct turn_context *ctx, struct parser *parser,
                                  struct range range)
{
    enum { LEAST_SCORE = 50, MOST_MISSES = 3 };
    const struct things *scope = parser_scope(parser);
    struct strings lines = {0};
    int best = LEAST_SCORE;

    EACH (thing, scope) {
        int score = vocabulary_score(vocabulary_of(ctx->arena, ctx->world, *thing),
                                     &parser->words.items[range.from], range.to - range.from);
        if (score > best)
            lines.count = 0;
        if (score >= best && lines.count <= MOST_MISSES)
            strings_add_once(ctx->arena, &lines,
                             parser_splice(parser, range, thing_in_words(ctx, *thing)));
        best = score > best ? score : best;
    }
    if (lines.count > MOST_MISSES || (lines.count && !reads_whole(parser, lines.items[0])))
        lines.count = 0;
    return lines;
}

/* The longest beginning of a command that is a command by itself, and is more than a verb. */
static struct strings understood_so_far(struct parser *parser, struct range command)
{
    enum { LONGEST = 12 };
    struct strings lines = {0};

    command.to = command.to > command.from + LONGEST ? command.from + LONGEST : command.to - 1;
    for (; command.to > command.from + 1 && !lines.count; command.to--) {
        const char *shorter = parser_typed(parser, command);
        if (!parser_is_filler(parser, command.to - 1) && reads_whole(parser, shorter))
            PUSH(parser->arena, &lines, shorter);
    }
    return lines;
}

static void suggest(struct turn_context *ctx, const struct strings *lines, const char *lead)
{
    struct values shown = {0};

    EACH (line, lines)
        PUSH(ctx->arena, &shown,
             value_plain(ctx->arena,
                         line_in_words(ctx, text_format(ctx->arena, "%s%s", lead, *line))));
    if (lines->count)
        complain(ctx, MSG_DID_YOU_MEAN, value_list(&shown), NOTHING);
    if (lines->count == 1)
        question_confirm(ctx, text_format(ctx->arena, "%s%s", lead, lines->items[0]));
}

static void keep_slip(struct turn_context *ctx, const struct parser *parser, struct range slip,
                      const char *lead)
{
    const struct word *words = parser->words.items;

    if (slip.from < slip.to)
        last_command_keep_typo(
            ctx, text_format(ctx->arena, "%s%.*s", lead, words[slip.from].start, parser->line),
            parser->line + words[slip.to - 1].end);
}

/* Each message is also told whether a suggestion follows, so that it need give no advice itself. */
static enum reason complain_of_parse(struct turn_context *ctx, const struct understanding *meant,
                                     struct strings *suggestions)
{
    struct parser *parser = meant->parser;
    const struct parse *parse = &meant->parse;
    struct range culprit = parse->culprit;

    while (culprit.from < culprit.to - 1 && parser_is_filler(parser, culprit.from))
        culprit.from++;
    if (meant->scenery) {
        complain(ctx, MSG_JUST_SCENERY, typed(parser, culprit), NOTHING);
        return REASON_NO_SUCH_THING;
    }
    switch (parse->error) {
    case PARSE_NO_VERB:
        complain(ctx, is_no_verb(parser, culprit.from) ? MSG_NO_VERB : MSG_UNKNOWN_VERB,
                 typed(parser, culprit), value_truth(suggestions->count));
        return REASON_UNKNOWN_VERB;
    case PARSE_BAD_PRONOUN: complain_of_pronoun(ctx, parser, culprit); return REASON_NO_SUCH_THING;
    case PARSE_NO_PLACE:
    case PARSE_NO_THING:
        if (!suggestions->count && parse->error == PARSE_NO_THING)
            *suggestions = near_misses(ctx, parser, parse->culprit);
        complain(ctx, parse->error == PARSE_NO_THING ? MSG_NO_SUCH_THING : MSG_NO_SUCH_PLACE,
                 typed(parser, culprit), value_truth(suggestions->count));
        return REASON_NO_SUCH_THING;
    case PARSE_TOO_MANY: complain(ctx, MSG_ONE_AT_A_TIME, typed(parser, culprit), NOTHING); break;
    case PARSE_NO_GRAMMAR:
        if (!suggestions->count)
            *suggestions = understood_so_far(parser, parse->command);
        complain(ctx, MSG_WRONG_SHAPE, typed(parser, culprit),
                 suggestions->count
                     ? NOTHING
                     : examples_for(ctx, parser, parser->words.items[parse->command.from].text));
        break;
    default: complain(ctx, MSG_EMPTY_LINE, NOTHING, NOTHING);
    }
    return REASON_SYNTAX;
}

/* The "pick up" of "pick up all"; or nothing, if the command does not end with that group. */
static struct value deed_before(const struct understanding *meant)
{
    struct range command = meant->parse.command;
    const struct decision *choice = &meant->choice;
    struct range deed = {command.from, choice->group->range.from};

    if (choice->group->range.to != command.to || choice->group->range.to - deed.to != 1 ||
        choice->reading->phrases[ROLE_NOUN] == NULL ||
        choice->reading->phrases[ROLE_NOUN]->group != choice->group ||
        choice->reading->match.missing)
        return NOTHING;

    const char *words = words_key(meant->parser->arena, parser_typed(meant->parser, deed));
    return value_plain(meant->parser->arena, strlen(words) > 1 ? words : choice->action.verb->name);
}

enum reason error_explain(struct turn_context *ctx, const struct understanding *meant,
                          const char *lead)
{
    const struct decision *choice = &meant->choice;
    const struct parse *parse = &meant->parse;
    struct strings suggestions = meant->suggestions;

    if (!meant->parser) {
        complain(ctx, MSG_TOO_COMPLICATED, NOTHING, NOTHING);
        return REASON_SYNTAX;
    }
    if (choice->reading) {
        if (choice->kind == DECISION_TOO_FEW)
            complain(ctx, MSG_TOO_FEW, things_value(ctx->arena, &choice->things), NOTHING);
        else
            complain(ctx, MSG_NOTHING_AT_ALL, typed(meant->parser, choice->group->range),
                     deed_before(meant));
        return REASON_NO_SUCH_THING;
    }

    enum reason reason = complain_of_parse(ctx, meant, &suggestions);
    suggest(ctx, &suggestions, lead);
    keep_slip(ctx, meant->parser,
              parse->stray < 0 ? parse->culprit : (struct range){parse->stray, parse->stray + 1},
              lead);
    return reason;
}

enum reason error_risky_guess(struct turn_context *ctx, const struct understanding *meant)
{
    const char *whole =
        meant->choice.reading->match.missing ? action_in_words(ctx, &meant->choice.action) : NULL;
    const char *line = whole ? whole : meant->parser->line;

    suggest(ctx, &(struct strings){&line, 1, 1}, "");
    return REASON_SYNTAX;
}
