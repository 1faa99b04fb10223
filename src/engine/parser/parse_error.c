/* Each match of the command is diagnosed, and the diagnosis of the best-ranked one is reported. */
#include "engine/parser/parse_error.h"

#include "engine/parser/pronouns.h"

struct diagnosis {
    enum parse_error error;
    struct range culprit;
    int stray;
    int rank; /* higher is closer to a reading */
};

/* Narrows a list to the first of its items that names nothing. */
static struct range failing_item(struct parser *parser, struct range range)
{
    for (int from = range.from, at = from; at <= range.to; at++) {
        if (at < range.to && !parser_word_is(parser, at, ", and except but"))
            continue;
        if (at > from && !phrase_read(parser, (struct range){from, at}))
            return (struct range){from, at};
        from = at + 1;
    }
    return range;
}

/* Whether a preposition within a slot shows that the match is the wrong one. It does not if it is
 * part of a name, or says where a thing is, as in "the book on the table". */
static bool is_misplaced(struct parser *parser, struct range range, int at)
{
    bool inside = at > range.from && at < range.to - 1;

    if (at < range.to - 1 && parser_word_is(parser, at, "back inside"))
        return false;
    return parser_is_preposition(parser, at) && !parser_knows(parser, at) &&
           !(inside && phrase_knows(parser, at));
}

static struct diagnosis diagnose_phrase(struct parser *parser, struct range whole)
{
    struct range range = failing_item(parser, whole);
    struct diagnosis diagnosis = {PARSE_NO_THING, range, -1, 0};

    if (range.to - range.from == 1 && is_pronoun(parser->words.items[range.from].text))
        diagnosis.error = PARSE_BAD_PRONOUN;
    for (int at = range.to - 1; at >= range.from; at--)
        if (!phrase_knows(parser, at) && !parser_knows(parser, at))
            diagnosis.stray = at;
    for (int at = whole.from; at < whole.to; at++)
        if (is_misplaced(parser, whole, at))
            return (struct diagnosis){PARSE_NO_GRAMMAR, {at, whole.to}, at, 0};
    return diagnosis;
}

/* Whether what stands in a slot is a command, as in "go read the sign". */
static bool is_command(struct parser *parser, const struct grammar_match *match, struct range range)
{
    return match->fitted == 1 && parser_word_is(parser, range.from - 1, VERB_GO) &&
           range.to - range.from > 1 && reading_begins_at(parser, range.from);
}

/* The error is that of the first slot that names nothing, unless any slot has a misplaced
 * preposition. Matches rank by these, the most important first:
 * 1. an error other than PARSE_NO_GRAMMAR;
 * 2. more words fitted by the grammar;
 * 3. fewer slots that name nothing;
 * 4. small adjustments: 2 off for a phrasing, 1 off for an incomplete match, and 1 more for
 *    PARSE_NO_PLACE. */
static struct diagnosis diagnose_match(struct parser *parser, const struct grammar_match *match)
{
    struct diagnosis worst = {PARSE_OK, {0, 0}, -1, 0};
    int failures = 0;

    EACH (part, match->line) {
        if ((int)part->slot >= THING_SLOT_COUNT || !match->slots[part->slot].to)
            continue;

        struct range range = match->slots[part->slot];
        const struct noun_phrase *phrase = reading_phrase(parser, match, part);
        if (phrase && !part->many && !worst.error && (phrase->rest || phrase->group->count > 1))
            worst = (struct diagnosis){PARSE_TOO_MANY, range, -1, 0};
        if (phrase)
            continue;

        struct diagnosis diagnosis = diagnose_phrase(parser, range);
        if (is_command(parser, match, range))
            diagnosis.error = PARSE_NO_GRAMMAR;
        else if (part->place && diagnosis.error != PARSE_NO_GRAMMAR)
            diagnosis.error = PARSE_NO_PLACE;
        if (!failures++ || diagnosis.error == PARSE_NO_GRAMMAR)
            worst = diagnosis;
    }
    worst.rank = (worst.error != PARSE_NO_GRAMMAR) * 10000 + match->fitted * 100 - failures * 10 -
                 (match->missing != NULL) - match->line->phrasing * 2 +
                 (worst.error == PARSE_NO_PLACE);
    return worst;
}

static bool has_named_slot(const struct verbs *verbs)
{
    EACH (verb, verbs)
        EACH (line, &(*verb)->grammar)
            EACH (part, line)
                if (part->named)
                    return true;
    return false;
}

/* Blames the words in a named slot, if all the rest of some line fits. Each thing that is named
 * counts as a fitted word. On a tie it ranks below a slot that names nothing. */
static struct diagnosis diagnose_named_slots(struct parser *parser, struct range command,
                                             struct diagnosis best)
{
    struct matcher lenient = parser->matcher;

    if (!has_named_slot(verbs_by_word(lenient.game, parser->words.items[command.from].text)))
        return best;
    lenient.lenient = true;

    struct grammar_matches matches = match_command(&lenient, command);
    EACH (match, &matches) {
        int length = match->misfit.to - match->misfit.from;
        if (!length || length > LIMIT_SLOT_WORDS || match->missing ||
            match->line->items[0].slot != ROLE_NONE)
            continue;

        struct diagnosis rest = diagnose_match(parser, match);
        int rank = rest.rank - 15 - length;
        for (int slot = 0; slot < THING_SLOT_COUNT; slot++)
            rank += match->slots[slot].to ? 100 : 0;
        if (!rest.error && rank > best.rank)
            best = (struct diagnosis){PARSE_NO_GRAMMAR, match->misfit, match->misfit.from, rank};
    }
    return best;
}

void parse_error_find(struct parser *parser, const struct grammar_matches *matches,
                      struct parse *parse)
{
    struct range command = parse->command;
    bool has_verb = reading_begins_at(parser, command.from);
    struct diagnosis best = {PARSE_NO_VERB, {command.from, command.from + 1}, command.from, -100};

    if (has_verb)
        best = (struct diagnosis){PARSE_NO_GRAMMAR, {command.from + 1, command.to}, -1, -100};
    EACH (match, matches) {
        const struct grammar_part *first = match->line->items;
        if ((int)first->slot < THING_SLOT_COUNT &&
            (has_verb || match->missing ||
             !reading_begins_at(parser, match->slots[ROLE_TEXT].from)))
            continue;

        struct diagnosis diagnosis = diagnose_match(parser, match);
        if (diagnosis.error && diagnosis.rank > best.rank) {
            best = diagnosis;
            parse->verb = match->verb;
        }
    }
    if (has_verb)
        best = diagnose_named_slots(parser, command, best);
    parse->error = best.error;
    parse->culprit = best.culprit;
    parse->stray = best.stray;
}
