/* Tries each place among the opening words at which the command could begin. From each, it drops
 * the sentence's padding a phrase at a time, the last first. */
#include "engine/turn/trim_padding.h"

enum { MOST_TRIES = 12 };

/* The line from word `from` on, less the padding within `dropped`. Dropping only adverbs is not
 * shown to the player as a repair. Dropping a doubt, such as "should I", makes it a guess. */
static struct understanding without_padding(const struct tagged_line *line, int from,
                                            struct range dropped)
{
    struct parser *parser = line->parser;
    struct buffer kept = {.arena = parser->arena};
    struct understanding trimmed = {0};

    for (int at = 0; at < parser->words.count; at++) {
        const struct word_tag *tag = &line->tags[at];
        const struct word *word = &parser->words.items[at];
        if (at < from ||
            (at >= dropped.from && at < dropped.to && tag->roles & ROLE_BIT(PADDING))) {
            trimmed.repaired = trimmed.repaired || !tag->adverb;
            trimmed.guessed = trimmed.guessed || tag->roles & ROLE_BIT(DOUBT);
            if (at >= from && !parser_word_is(parser, at - 1, "\""))
                buffer_add(&kept, word->kind == WORD_MARK && word->start > word[-1].end ? " " : "");
            continue;
        }

        int start = at > from ? word[-1].end : word->start;
        buffer_add_bytes(&kept, parser->line + start, (size_t)(word->end - start));
    }
    trimmed.parser = parser_reopen(parser, buffer_text(&kept));
    trimmed.parse = reading_parse(trimmed.parser);
    return trimmed;
}

/* Whether an error is about the nouns of a verb that was recognised. */
static bool has_verb(const struct parse *parse)
{
    return parse->error != PARSE_NO_VERB && parse->error != PARSE_NO_GRAMMAR &&
           parse->error != PARSE_EMPTY;
}

static bool is_unwanted(const struct grammar_match *match, const struct action *unwanted)
{
    return unwanted && match->verb == unwanted->verb &&
           value_equal(value_text(match->direction), unwanted->slots[ROLE_DIRECTION]);
}

bool trim_padding(const struct tagged_line *line, const struct action *unwanted,
                  struct understanding *meant)
{
    int lead = tagged_lead(line, 0);
    int end = tagged_sentence_end(line, lead);
    struct understanding clearest = *meant;
    int clearest_from = 0;
    int tries = 0;

    for (int from = 0; from <= lead && from < end; from = line->tags[from].phrase.to) {
        if (from < lead && !reading_begins_at(line->parser, from))
            continue;
        for (int at = end; at > from && tries < MOST_TRIES; at = line->tags[at - 1].phrase.from) {
            if (at == end ? from == 0 : !(line->tags[at].roles & ROLE_BIT(PADDING)))
                continue;
            tries++;

            struct understanding trimmed = without_padding(line, from, (struct range){at, end});
            const struct grammar_match *match = reading_complete(&trimmed.parse);
            if (match && !is_unwanted(match, unwanted)) {
                *meant = trimmed;
                return true;
            }
            if (!match && !meant->parse.readings.count &&
                (!has_verb(&clearest.parse) ||
                 (from == clearest_from && has_verb(&trimmed.parse)))) {
                clearest = trimmed;
                clearest_from = from;
            }
        }
    }
    *meant = clearest;
    return false;
}
