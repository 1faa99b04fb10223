/* Each rewrite only splices the typed line. The caller parses the result to see whether it
 * helped. */
#include "engine/parser/rephrase.h"

static bool names_a_person(struct parser *parser, struct range range)
{
    struct things things = parser_match(parser, range).things;

    EACH (thing, &things)
        if ((*thing)->def->type == THING_PERSON && *thing != parser->actor)
            return true;
    return false;
}

const char *rephrase_address(struct parser *parser, struct range command)
{
    enum { LONGEST_NAME = 4 };
    struct range name = {command.from, command.from + LONGEST_NAME};

    if (reading_begins_at(parser, command.from))
        return NULL;
    for (; name.to > name.from; name.to--)
        if (name.to < command.to && names_a_person(parser, name) &&
            (reading_begins_at(parser, name.to) ||
             parser_word_is(parser, name.to, "please can could would will may")))
            return parser_splice(parser, name,
                                 text_format(parser->arena, "%s,", parser_typed(parser, name)));
    return NULL;
}

const char *rephrase_exception(struct parser *parser, struct range command)
{
    int place = command.from + 2;

    while (place < command.to && !parser_is_preposition(parser, place))
        place++;
    for (int at = place + 2; at < command.to - 1; at++) {
        if (!phrase_is_exception(parser, at))
            continue;

        struct range where = {place, at - parser_word_is(parser, at - 1, ",")};
        return parser_splice(parser, (struct range){place, command.to},
                             text_format(parser->arena, "%s %s",
                                         parser_typed(parser, (struct range){at, command.to}),
                                         parser_typed(parser, where)));
    }
    return NULL;
}

const char *rephrase_compound(struct parser *parser, struct range command)
{
    for (int at = command.from; at < command.to - 1; at++) {
        const struct word *word = &parser->words.items[at];
        if (word[0].kind != WORD_PLAIN || word[1].kind != WORD_PLAIN || phrase_knows(parser, at) ||
            (parser_knows(parser, at) && parser_knows(parser, at + 1)))
            continue;

        const char *joined = text_format(parser->arena, "%s%s", word[0].text, word[1].text);
        if (parser_knows_word(parser, joined))
            return parser_splice(parser, (struct range){at, at + 2}, joined);
    }
    return NULL;
}
