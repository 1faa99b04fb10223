#include "engine/turn/repair_command.h"

#include "engine/parser/rephrase.h"
#include "engine/parser/typo.h"
#include "engine/turn/implied_scenery.h"

enum { MOST_TYPOS = 3, MOST_TRIMS = 8 };

static struct understanding read_afresh(const struct parser *parser, const char *line)
{
    struct parser *again = parser_reopen(parser, line);

    return (struct understanding){.parser = again, .parse = reading_parse(again)};
}

static struct understanding reread(const struct parser *parser, struct range range,
                                   const char *words)
{
    return read_afresh(parser, parser_splice(parser, range, words));
}

/* The most words at one end of a range that spell one of the phrases in a library's list. */
static int longest_phrase(struct turn_context *ctx, struct parser *parser, struct range range,
                          const char *list, bool at_end)
{
    struct value phrases = ctx_call(ctx, list);
    int longest = 0;

    for (int i = 0; i < phrases.count && phrases.items[i].type == VALUE_TEXT; i++) {
        struct words words = tokenize(ctx->arena, phrases.items[i].text);
        int from = at_end ? range.to - words.count : range.from;
        bool same = words.count > longest && words.count < range.to - range.from;
        for (int j = 0; same && j < words.count; j++)
            same = text_equal(words.items[j].text, parser->words.items[from + j].text);
        longest = same ? words.count : longest;
    }
    return longest;
}

static bool is_adverb(struct parser *parser, struct value listed, int at)
{
    static const char *const endings[] = {"fully", "ously", "ingly", "edly",
                                          "ently", "ively", "lessly"};
    const struct word *word = &parser->words.items[at];
    bool adverb = false;

    for (int i = 0; i < listed.count; i++)
        adverb = adverb || (listed.items[i].type == VALUE_TEXT &&
                            text_among(word->text, listed.items[i].text));
    for (int i = 0; i < COUNT_OF(endings); i++)
        adverb = adverb || text_ends(word->text, endings[i]);
    return adverb && word->kind == WORD_PLAIN && !parser_knows(parser, at);
}

/* The next words that a command could do without; an empty range if there are none. */
static struct range padding_in(struct turn_context *ctx, const struct understanding *meant,
                               bool *adverb)
{
    struct parser *parser = meant->parser;
    struct range command = meant->parse.command;
    struct range line = {command.from, parser->words.count};
    int opening = longest_phrase(ctx, parser, line, FN_OPENING_COURTESIES, false);
    int closing = longest_phrase(ctx, parser, command, FN_CLOSING_COURTESIES, true);
    struct value adverbs = ctx_call(ctx, FN_ADVERBS);

    *adverb = false;
    if (opening)
        return (struct range){command.from, command.from + opening};
    if (closing)
        return (struct range){command.to - closing, command.to};
    for (int at = command.to - 1; at >= command.from; at--)
        if (parser_word_is(parser, at, "\""))
            return (struct range){at, at + 1};
    *adverb = true;
    for (int at = command.from; at < command.to && command.to - command.from > 1; at++)
        if (is_adverb(parser, adverbs, at))
            return (struct range){at, at + 1};
    return (struct range){0, 0};
}

/* A little at a time, so that "I want to try on the hat" keeps its "try". */
static void trim(struct turn_context *ctx, struct understanding *meant)
{
    struct understanding trimmed = *meant;

    for (int i = 0; i < MOST_TRIMS && !reading_complete(&trimmed.parse); i++) {
        bool adverb = false;
        struct range padding = padding_in(ctx, &trimmed, &adverb);
        if (padding.from == padding.to)
            break;

        bool repaired = trimmed.repaired || !adverb;
        trimmed = reread(trimmed.parser, padding, "");
        trimmed.repaired = repaired;
    }

    /* Even a failure is better told of the bare command, unless that has lost a verb that was
     * known. */
    enum parse_error error = meant->parse.error;
    bool lost_verb =
        (trimmed.parse.error == PARSE_NO_VERB || trimmed.parse.error == PARSE_NO_GRAMMAR) &&
        (error == PARSE_NO_THING || error == PARSE_NO_PLACE);
    if (reading_complete(&trimmed.parse) ||
        (error && !lost_verb && trimmed.parse.error != PARSE_EMPTY))
        *meant = trimmed;
}

struct mendings {
    VEC_OF(struct understanding);
};

static void mend_typos(const struct understanding *meant, int typos_left, struct mendings *found)
{
    struct typo typo = typo_find(meant->parser, meant->parse.command);

    EACH (guess, &typo.guesses) {
        struct understanding mended =
            reread(meant->parser, (struct range){typo.at, typo.at + 1}, *guess);
        if (reading_complete(&mended.parse) ||
            (mended.parse.readings.count && mended.parse.rest == mended.parser->words.count))
            PUSH(mended.parser->arena, found, mended);
        else if (typos_left > 1)
            mend_typos(&mended, typos_left - 1, found);
    }
}

/* How good a mending is, and what it would do. */
static int merit_of(struct turn_context *ctx, struct understanding *mended)
{
    mended->choice = choose_reading(ctx, mended->parser, &mended->parse);
    return (reading_complete(&mended->parse) ? 2 : 0) +
           (plan_assess(ctx, mended->choice.action) > PLAN_ABSURD);
}

static bool does_the_same(const struct action *a, const struct action *b)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (!value_equal(a->slots[slot], b->slots[slot]))
            return false;
    return a->verb == b->verb;
}

/* Nearly any short word is a letter away from one of the library's many synonyms. So a doubtful
 * guess stands only if it is a direction, a thing, or the very name of a verb that does something.
 */
static bool is_plausible(const struct understanding *mended)
{
    const struct grammar_match *match = &mended->parse.readings.items->match;
    const char *word = mended->parser->words.items[mended->parse.command.from].text;

    if (match->line->items[0].slot != ROLE_NONE || !match->line->library)
        return true;
    EACH (reading, &mended->parse.readings)
        if (reading->match.verb->effect && text_equal(reading->match.verb->name, word))
            return true;
    return false;
}

static void guess(struct turn_context *ctx, struct understanding *meant)
{
    struct mendings found = {0};
    struct mendings best = {0};
    int top = 0;

    mend_typos(meant, MOST_TYPOS, &found);
    EACH (mended, &found) {
        int merit = found.count > 1 ? merit_of(ctx, mended) : 0;
        if (merit > top)
            best.count = 0;
        top = merit > top ? merit : top;
        if (merit == top &&
            !(best.count && does_the_same(&best.items->choice.action, &mended->choice.action)))
            PUSH(ctx->arena, &best, *mended);
    }

    bool drastic = false;
    EACH (mended, &best) {
        PUSH(ctx->arena, &meant->suggestions, text_trim(ctx->arena, mended->parser->line));
        EACH (reading, &mended->parse.readings)
            drastic = drastic || reading->match.verb->drastic;
    }
    if (best.count != 1 || drastic ||
        (typo_find(meant->parser, meant->parse.command).doubtful && !is_plausible(best.items)))
        return;
    *meant = *best.items;
    meant->repaired = meant->guessed = true;
}

/* "examine kitchen" is "examine room", where the library has some use for that. */
static bool mend_room_name(struct turn_context *ctx, struct understanding *meant)
{
    struct parser *parser = meant->parser;
    struct thing *room = thing_room(parser->actor);
    struct range range = meant->parse.culprit;

    if (meant->parse.error != PARSE_NO_THING || !room ||
        vocabulary_score(vocabulary_of(ctx->arena, ctx->world, room),
                         &parser->words.items[range.from], range.to - range.from) < 100)
        return false;

    struct understanding mended = reread(parser, range, "room");
    if (!reading_complete(&mended.parse) || mended.parse.readings.items->phrases[ROLE_NOUN])
        return false;
    *meant = mended;
    meant->repaired = true;
    return true;
}

static bool recast(struct understanding *meant)
{
    struct parser *parser = meant->parser;
    struct range command = meant->parse.command;
    const char *lines[] = {rephrase_address(parser, command), rephrase_exception(parser, command),
                           rephrase_compound(parser, command)};

    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (!lines[i])
            continue;

        struct understanding mended = read_afresh(parser, lines[i]);
        if (reading_complete(&mended.parse)) {
            *meant = mended;
            meant->repaired = true;
            return true;
        }
    }
    return false;
}

void repair(struct turn_context *ctx, struct understanding *meant)
{
    if (reading_complete(&meant->parse) || meant->parse.error == PARSE_EMPTY)
        return;
    trim(ctx, meant);
    if (reading_complete(&meant->parse) || recast(meant) || meant->parse.readings.count ||
        mend_room_name(ctx, meant))
        return;
    meant->scenery = scenery_is_meant(ctx, meant->parser, &meant->parse);
    if (!meant->scenery)
        guess(ctx, meant);
}
