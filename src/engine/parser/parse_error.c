#include "engine/parser/parse_error.h"

#include "engine/parser/pronouns.h"

struct diagnosis {
    enum trouble trouble;
    struct range culprit;
    int stray;
    int rank; /* higher is closer to a reading */
};

bool trouble_is_preposition(const struct parser *parser, int at)
{
    return parser_word_is(parser, at,
                          "about across against around at away back behind below beneath beside "
                          "between by down for from in inside into off on onto out over through to "
                          "toward towards under underneath up upon using with");
}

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

/* A preposition in a phrase means that the line was split wrongly, unless it is part of a name or
 * says where a thing is. */
static bool is_misplaced(struct parser *parser, struct range range, int at)
{
    bool inside = at > range.from && at < range.to - 1;

    if (at < range.to - 1 && parser_word_is(parser, at, "back inside"))
        return false;
    return trouble_is_preposition(parser, at) && !parser_knows(parser, at) &&
           !(inside && phrase_knows(parser, at));
}

static struct diagnosis diagnose_phrase(struct parser *parser, struct range whole)
{
    struct range range = failing_item(parser, whole);
    struct diagnosis diagnosis = {TROUBLE_THING, range, -1, 0};

    if (range.to - range.from == 1 && referents_is_pronoun(parser->words.items[range.from].text))
        diagnosis.trouble = TROUBLE_PRONOUN;
    for (int at = range.to - 1; at >= range.from; at--)
        if (!phrase_knows(parser, at) && !parser_knows(parser, at))
            diagnosis.stray = at;
    for (int at = whole.from; at < whole.to; at++)
        if (is_misplaced(parser, whole, at))
            return (struct diagnosis){TROUBLE_SHAPE, {at, whole.to}, at, 0};
    return diagnosis;
}

static struct diagnosis diagnose_split(struct parser *parser, const struct split *split)
{
    struct diagnosis worst = {TROUBLE_NONE, {0, 0}, -1, 0};
    int failures = 0;

    EACH (part, split->line) {
        if ((int)part->slot >= THING_SLOT_COUNT || !split->slots[part->slot].to)
            continue;

        struct range range = split->slots[part->slot];
        const struct phrase *phrase = reading_phrase(parser, split, part);
        if (phrase && !part->many && !worst.trouble && (phrase->rest || phrase->group->count > 1))
            worst = (struct diagnosis){TROUBLE_TOO_MANY, range, -1, 0};
        if (phrase)
            continue;

        struct diagnosis diagnosis = diagnose_phrase(parser, range);
        if (part->place && diagnosis.trouble != TROUBLE_SHAPE)
            diagnosis.trouble = TROUBLE_PLACE;
        if (!failures++ || diagnosis.trouble == TROUBLE_SHAPE)
            worst = diagnosis;
    }
    worst.rank = (worst.trouble != TROUBLE_SHAPE) * 10000 + split->fitted * 100 - failures * 10 -
                 (split->missing != NULL) - split->line->phrasing * 2 +
                 (worst.trouble == TROUBLE_PLACE);
    return worst;
}

void trouble_diagnose(struct parser *parser, const struct splits *splits, struct parse *parse)
{
    struct range command = parse->command;
    bool has_verb = reading_begins_at(parser, command.from);
    struct diagnosis best = {TROUBLE_VERB, {command.from, command.from + 1}, command.from, -100};

    if (has_verb)
        best = (struct diagnosis){TROUBLE_SHAPE, {command.from + 1, command.to}, -1, -100};
    EACH (split, splits) {
        const struct grammar_part *first = split->line->items;
        if ((int)first->slot < THING_SLOT_COUNT &&
            (has_verb || split->missing ||
             !reading_begins_at(parser, split->slots[ROLE_TEXT].from)))
            continue;

        struct diagnosis diagnosis = diagnose_split(parser, split);
        if (diagnosis.trouble && diagnosis.rank > best.rank)
            best = diagnosis;
    }
    parse->trouble = best.trouble;
    parse->culprit = best.culprit;
    parse->stray = best.stray;
}
