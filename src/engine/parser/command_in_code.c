/* Matches the command against the grammar, checks the name in each slot, and ranks the matches. */
#include "engine/parser/command_in_code.h"

#include "engine/parser/grammar_match.h"
#include "engine/parser/thing_words.h"

struct slot_reader {
    struct matcher matcher;
    const struct slot_names *names;
    const char *stray;
    int stray_fitted;
};

/* As tokenize(), but an id is one word, underscores and all. */
static struct words tokenize_command(struct arena *arena, const char *command)
{
    struct strings parts = text_split(arena, command, " \t\r\n");
    struct words words = {0};

    EACH (part, &parts) {
        struct words cut = tokenize(arena, *part);
        if (strchr(*part, '_') && **part != '#')
            PUSH(arena, &words, (struct word){.kind = WORD_PLAIN, .text = *part});
        else
            PUSH_ALL(arena, &words, &cut);
    }
    return words;
}

/* False if the slot holds something that cannot stand there. Of the unknown names, the one in the
 * match that fits the most words is kept as the one to report. */
static bool read_slot(struct slot_reader *reader, const struct grammar_match *match, enum role slot,
                      struct author_command *result)
{
    const struct word *words = reader->matcher.words->items;
    struct range range = match->slots[slot];

    if (range.to - range.from == 2 && slot != ROLE_TEXT &&
        vocabulary_is_article(words[range.from].text))
        range.from++;

    const char *text = words_join(reader->matcher.arena, words + range.from, range.to - range.from);
    if (range.from == range.to || text_equal(text, "anything"))
        return true;
    result->slots[slot] = slot == ROLE_DIRECTION && match->direction ? match->direction : text;
    if (slot == ROLE_TEXT || (slot == ROLE_DIRECTION && match->direction) ||
        (slot == ROLE_NUMBER && number_is_valid(text)))
        return true;
    if (range.to - range.from > 1)
        return false;
    if (reader->names->fits(reader->names->context, slot, text))
        return true;
    if (match->fitted > reader->stray_fitted) {
        reader->stray = text;
        reader->stray_fitted = match->fitted;
    }
    return false;
}

static bool read_slots(struct slot_reader *reader, const struct grammar_match *match,
                       struct author_command *result)
{
    *result = (struct author_command){.verb = match->verb->name};
    for (int slot = ROLE_NOUN; slot < SLOT_COUNT; slot++)
        if (!read_slot(reader, match, (enum role)slot, result))
            return false;
    return true;
}

/* "anything" fits every kind of slot, so `climb anything` matches both GO in a
 * direction and CLIMB. The author means the verb whose name is the first word. */
static bool names_verb(const struct words *words, const struct grammar_match *match)
{
    if (match->missing || !text_equal(words->items->text, match->verb->name))
        return false;
    EACH (word, words)
        if (text_equal(word->text, "anything"))
            return true;
    return false;
}

/* Higher is better. Matches fall into four classes, the best first:
 * 1. complete matches of the story's grammar;
 * 2. complete matches of the library's;
 * 3. complete matches of phrasings;
 * 4. incomplete matches.
 *
 * Within a class, more fitted words win, and then names_verb(). Then, in the first two, a line wins
 * if it has no TEXT and no moved particle; and in the last, the lower match_gap_cost() wins. */
static int rank_of(const struct words *words, const struct grammar_match *match)
{
    int fit = match->fitted * 2 + names_verb(words, match);
    bool loose = grammar_has_slot(match->line, ROLE_TEXT) || match->line->turned;

    if (match->missing)
        return match->fitted * GAP_COST_LIMIT - match_gap_cost(match);
    if (match->line->phrasing)
        return 500 + fit;
    return 1000 + (match->line->library ? 0 : 1000) + fit * 2 + !loose;
}

static bool has_verb(const struct author_commands *results, const char *verb)
{
    EACH (result, results)
        if (text_equal(result->verb, verb))
            return true;
    return false;
}

struct author_commands command_in_code_read(struct arena *arena, struct game *game,
                                            const char *command, const struct slot_names *names,
                                            const char **stray)
{
    enum { MOST_WORDS = 30 };
    struct fuel fuel = {0};
    struct words words = tokenize_command(arena, command);
    struct slot_reader reader = {{arena, game, &fuel, &words, .by_author = true}, names, NULL, 0};
    struct grammar_matches matches = {0};
    struct author_commands best = {0};
    int best_rank = -1;

    if (words.count && words.count <= MOST_WORDS)
        matches = match_command(&reader.matcher, (struct range){0, words.count});
    EACH (match, &matches) {
        struct author_command result;
        int rank = rank_of(&words, match);
        if ((!match->fitted && (match->missing || match->line->phrasing)) ||
            !read_slots(&reader, match, &result) || rank < best_rank)
            continue;
        if (rank > best_rank)
            best.count = 0;
        if (!best.count || (match->missing && !has_verb(&best, result.verb)))
            PUSH(arena, &best, result);
        best_rank = rank;
    }
    *stray = best.count ? NULL : reader.stray;
    best.steps = fuel.burnt + words.count;
    return best;
}
