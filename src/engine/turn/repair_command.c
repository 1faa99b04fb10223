/* The repairs that the header lists. Each edits the text of the line, and parses it again. */
#include "engine/turn/repair_command.h"

#include "engine/parser/rephrase.h"
#include "engine/parser/typo.h"
#include "engine/turn/implied_scenery.h"
#include "engine/turn/repair_nouns.h"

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

/* The length, in words, of the longest phrase from one of the library's lists that begins or
 * ends a range without being all of it; or 0. */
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

/* Drops one piece at a time, and stops as soon as the command can be read, so that "I want to
 * try on the hat" keeps its "try". Dropping only adverbs is not shown to the player as a repair. */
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

    /* If it still cannot be read, an error about the trimmed command is the clearer one, unless
     * trimming has removed a verb that was recognised. */
    enum parse_error error = meant->parse.error;
    bool lost_verb =
        (trimmed.parse.error == PARSE_NO_VERB || trimmed.parse.error == PARSE_NO_GRAMMAR) &&
        (error == PARSE_NO_THING || error == PARSE_NO_PLACE);
    if (reading_complete(&trimmed.parse) ||
        (error && !lost_verb && trimmed.parse.error != PARSE_EMPTY))
        *meant = trimmed;
}

struct repairs {
    VEC_OF(struct understanding);
};

/* Collects the readable lines that can be made by correcting up to `typos_left` words. */
static void fix_typos(const struct understanding *meant, int typos_left, struct repairs *found)
{
    struct typo typo = typo_find(meant->parser, meant->parse.command);

    EACH (guess, &typo.guesses) {
        struct understanding fixed =
            reread(meant->parser, (struct range){typo.at, typo.at + 1}, *guess);
        if (reading_complete(&fixed.parse) ||
            (fixed.parse.readings.count && fixed.parse.rest == fixed.parser->words.count))
            PUSH(fixed.parser->arena, found, fixed);
        else if (typos_left > 1)
            fix_typos(&fixed, typos_left - 1, found);
    }
}

/* Chooses the action for a corrected line, and scores it: 2 for being complete, and 1 for not
 * being absurd. */
static int merit_of(struct turn_context *ctx, struct understanding *fixed)
{
    fixed->decision = choose_reading(ctx, fixed->parser, &fixed->parse);
    return (reading_complete(&fixed->parse) ? 2 : 0) +
           (plan_assess(ctx, fixed->decision.action) > PLAN_ABSURD);
}

static bool does_the_same(const struct action *a, const struct action *b)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (!value_equal(a->slots[slot], b->slots[slot]))
            return false;
    return a->verb == b->verb;
}

/* Nearly any short word is one letter away from one of the library's many synonyms. So a
 * doubtful correction is accepted only if it gives a direction, a thing, a verb of the story's,
 * or the main name of a library verb that has an effect. */
static bool is_plausible(const struct understanding *fixed)
{
    const struct grammar_match *match = &fixed->parse.readings.items->match;
    const char *word = fixed->parser->words.items[fixed->parse.command.from].text;

    if (match->line->items[0].slot != ROLE_NONE || !match->line->library)
        return true;
    EACH (reading, &fixed->parse.readings)
        if (reading->match.verb->effect && text_equal(reading->match.verb->name, word))
            return true;
    return false;
}

static void guess_typos(struct turn_context *ctx, struct understanding *meant)
{
    struct repairs found = {0};
    struct repairs best = {0};
    int top = 0;

    fix_typos(meant, MOST_TYPOS, &found);
    EACH (fixed, &found) {
        int merit = found.count > 1 ? merit_of(ctx, fixed) : 0;
        if (merit > top)
            best.count = 0;
        top = merit > top ? merit : top;
        if (merit == top &&
            !(best.count && does_the_same(&best.items->decision.action, &fixed->decision.action)))
            PUSH(ctx->arena, &best, *fixed);
    }

    bool drastic = false;
    EACH (fixed, &best) {
        PUSH(ctx->arena, &meant->suggestions, text_trim(ctx->arena, fixed->parser->line));
        EACH (reading, &fixed->parse.readings)
            drastic = drastic || reading->match.verb->drastic;
    }
    if (best.count != 1 || drastic ||
        (typo_find(meant->parser, meant->parse.command).doubtful && !is_plausible(best.items)))
        return;
    *meant = *best.items;
    meant->repaired = meant->guessed = true;
}

/* Reads "examine kitchen" as "examine room", if some grammar has "room" as a fixed word there. */
static bool fix_room_name(struct turn_context *ctx, struct understanding *meant)
{
    struct parser *parser = meant->parser;
    struct thing *room = thing_room(parser->actor);
    struct range range = meant->parse.culprit;

    if (meant->parse.error != PARSE_NO_THING || !room ||
        vocabulary_score(vocabulary_of(ctx->arena, ctx->world, room),
                         &parser->words.items[range.from], range.to - range.from) < 100)
        return false;

    struct understanding fixed = reread(parser, range, "room");
    if (!reading_complete(&fixed.parse) || fixed.parse.readings.items->phrases[ROLE_NOUN])
        return false;
    *meant = fixed;
    meant->repaired = true;
    return true;
}

static bool try_rephrasing(struct understanding *meant)
{
    struct parser *parser = meant->parser;
    struct range command = meant->parse.command;
    const char *lines[] = {rephrase_address(parser, command), rephrase_exception(parser, command),
                           rephrase_compound(parser, command)};

    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (!lines[i])
            continue;

        struct understanding fixed = read_afresh(parser, lines[i]);
        if (reading_complete(&fixed.parse)) {
            *meant = fixed;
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
    if (reading_complete(&meant->parse) || try_rephrasing(meant) || repair_nouns(ctx, meant) ||
        meant->parse.readings.count || fix_room_name(ctx, meant))
        return;
    meant->scenery = scenery_is_meant(ctx, meant->parser, &meant->parse);
    if (!meant->scenery)
        guess_typos(ctx, meant);
}
