#include "engine/parser/author_command.h"

#include "engine/parser/grammar_match.h"
#include "engine/parser/vocabulary.h"

struct literal_reader {
    struct splitter splitter;
    const struct literal_names *names;
    const char *stray;
    int stray_fitted;
};

/* As words_cut(), but an id is one word, underscores and all. */
static struct words cut_command(struct arena *arena, const char *command)
{
    struct strings parts = text_split(arena, command, " \t\r\n");
    struct words words = {0};

    EACH (part, &parts) {
        struct words cut = words_cut(arena, *part);
        if (strchr(*part, '_') && **part != '#')
            PUSH(arena, &words, (struct word){.kind = WORD_PLAIN, .text = *part});
        else
            EACH (word, &cut)
                PUSH(arena, &words, *word);
    }
    return words;
}

static const char *text_of(const struct splitter *splitter, struct range range)
{
    struct strings kept = {0};

    for (int i = range.from; i < range.to; i++)
        if (splitter->words->items[i].kind != WORD_MARK)
            PUSH(splitter->arena, &kept, splitter->words->items[i].text);
    return text_join(splitter->arena, &kept, " ");
}

static bool read_slot(struct literal_reader *reader, const struct split *split, enum role slot,
                      struct literal *literal)
{
    const struct word *words = reader->splitter.words->items;
    struct range range = split->slots[slot];

    if (range.to - range.from == 2 && slot != ROLE_TEXT &&
        vocabulary_is_article(words[range.from].text))
        range.from++;

    const char *text = text_of(&reader->splitter, range);
    if (range.from == range.to || text_equal(text, "anything"))
        return true;
    literal->slots[slot] = slot == ROLE_DIRECTION && split->direction ? split->direction : text;
    if (slot == ROLE_TEXT || (slot == ROLE_DIRECTION && split->direction) ||
        (slot == ROLE_NUMBER && number_is_spelt(text)))
        return true;
    if (range.to - range.from > 1)
        return false;
    if (reader->names->fits(reader->names->context, slot, text))
        return true;
    if (split->fitted > reader->stray_fitted) {
        reader->stray = text;
        reader->stray_fitted = split->fitted;
    }
    return false;
}

static bool read_slots(struct literal_reader *reader, const struct split *split,
                       struct literal *literal)
{
    *literal = (struct literal){.verb = split->verb->name};
    for (int slot = ROLE_NOUN; slot < SLOT_COUNT; slot++)
        if (!read_slot(reader, split, (enum role)slot, literal))
            return false;
    return true;
}

/* Higher is better: whole before short, the story before the library, then the closer fit. */
static int rank_of(const struct split *split)
{
    bool loose = grammar_has_slot(split->line, ROLE_TEXT) || split->line->turned;

    if (split->missing)
        return split->fitted * SPLIT_MOST_DOUBT - split_doubt(split);
    if (split->line->phrasing)
        return 500 + split->fitted;
    return 1000 + (split->line->library ? 0 : 1000) + split->fitted * 2 + !loose;
}

/* "anything" fits every kind of slot, so `climb anything` reads as well as GO in a direction as it
 * does as CLIMB. Of two such readings, the one meant is that of the verb that was named. */
static bool names_verb(const struct words *words, const struct split *split)
{
    if (split->missing || !text_equal(words->items->text, split->verb->name))
        return false;
    EACH (word, words)
        if (text_equal(word->text, "anything"))
            return true;
    return false;
}

static bool has_verb(const struct literals *literals, const char *verb)
{
    EACH (literal, literals)
        if (text_equal(literal->verb, verb))
            return true;
    return false;
}

struct literals literal_read(struct arena *arena, struct game *game, const char *command,
                             const struct literal_names *names, const char **stray)
{
    enum { MOST_WORDS = 30 };
    struct fuel fuel = {0};
    struct words words = cut_command(arena, command);
    struct literal_reader reader = {{arena, game, &fuel, &words, true}, names, NULL, 0};
    struct splits splits = {0};
    struct literals best = {0};
    int best_rank = -1;

    if (words.count && words.count <= MOST_WORDS) {
        split_command(&reader.splitter, words.items->text, (struct range){0, words.count}, &splits);
        split_command(&reader.splitter, "", (struct range){0, words.count}, &splits);
    }
    EACH (split, &splits) {
        struct literal literal;
        int rank = rank_of(split) * 2 + names_verb(&words, split);
        if ((!split->fitted && (split->missing || split->line->phrasing)) ||
            !read_slots(&reader, split, &literal) || rank < best_rank)
            continue;
        if (rank > best_rank)
            best.count = 0;
        if (!best.count || (split->missing && !has_verb(&best, literal.verb)))
            PUSH(arena, &best, literal);
        best_rank = rank;
    }
    *stray = best.count ? NULL : reader.stray;
    return best;
}
