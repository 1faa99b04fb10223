/* Asks the parser first, and then goes through the lists' first words. */
#include "engine/turn/respell_line.h"

#include "engine/parser/typo.h"

enum { SHORTEST_RESPELT = 4 };

static struct strings listed_like(const struct tagged_line *line, const char *typed)
{
    struct strings found = {0};

    fuel_burn(line->ctx->run.fuel, 5L * line->speech->by_word.count);
    EACH (entry, &line->speech->by_word)
        if (*entry->key == *typed && typo_is_likely(line->ctx->arena, typed, entry->key))
            PUSH(line->ctx->arena, &found, entry->key);
    return found;
}

const char *respell_line(const struct tagged_line *line)
{
    struct parser *parser = line->parser;

    for (int at = 0; at < parser->words.count && parser->words.count <= LIMIT_GUESS_WORDS; at++) {
        const char *key = line->tags[at].key;
        if (line->tags[at].roles || strlen(key) < SHORTEST_RESPELT ||
            speech_phrases_at(line->speech, key)->count)
            continue;

        struct typo typo = typo_find(parser, (struct range){at, at + 1});
        if (typo.at < 0)
            continue;

        struct strings listed = listed_like(line, key);
        const struct strings *guesses = listed.count ? &listed : &typo.guesses;
        if (guesses->count == 1 &&
            (listed.count || typo_is_likely(parser->arena, key, guesses->items[0])))
            return parser_splice(parser, (struct range){at, at + 1}, guesses->items[0]);
    }
    return NULL;
}
