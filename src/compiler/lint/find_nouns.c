/* There is no dictionary of nouns. A phrase begins after a determiner, or where a subject or an
 * object must, and runs until a word that cannot be part of it; its last word is the noun. */
#include "compiler/lint/find_nouns.h"

#include "compiler/lint/word_classes.h"
#include "engine/game/tokenizer.h"

enum { LONGEST_PHRASE = 6, LONGEST_CLAUSE = 16 };

enum {
    NEVER_IN_A_NAME =
        CLASS_DETERMINER | CLASS_DENYING | CLASS_PREPOSITION | CLASS_JOINING | CLASS_GRAMMAR,
    DESCRIBES = CLASS_ADJECTIVE | CLASS_PARTICIPLE,
};

/* A text cut into words, with the classes of each. */
struct tagged_text {
    struct arena *arena;
    const char *prose;
    bool *conditional; /* for each byte */
    struct words words;
    unsigned *classes; /* for each word */
};

/* Overwrites whatever is in braces or a link with full stops, and dashes and parentheses with
 * semicolons, so that offsets stay the same. Records which bytes are inside an {if}. */
static void blank_markup(struct tagged_text *text, const char *template)
{
    char *prose = text_copy(text->arena, template);
    int choices = 0;   /* how many are open */
    int outermost = 0; /* which of those is the first {if}, from 1 */

    text->prose = prose;
    text->conditional = NEW_ARRAY(text->arena, bool, strlen(prose) + 1);
    for (char *at = prose; *at; at++) {
        text->conditional[at - prose] = outermost > 0;
        if (*at == '\\' && at[1] && (unsigned char)at[1] < 0x80) {
            at[0] = at[1] = ' ';
        } else if (*at == '{' || text_starts(at, "[[")) {
            choices += text_starts(at, "{if") || text_starts(at, "{one of}");
            if (!outermost && text_starts(at, "{if"))
                outermost = choices;
            if (text_starts(at, "{end}") && choices-- == outermost)
                outermost = 0;
            memset(at, '.', strcspn(at, *at == '{' ? "}" : "]"));
        } else if (text_starts(at, "\u2014") || text_starts(at, " - ") || strchr("()", *at)) {
            memset(at, ';', strchr("()", *at) ? 1 : 3);
        }
    }
}

const char *prose_of_template(struct arena *arena, const char *template)
{
    struct tagged_text text = {.arena = arena};

    blank_markup(&text, template);
    return text.prose;
}

static bool is_word(const struct tagged_text *text, int at)
{
    return at >= 0 && at < text->words.count && text->words.items[at].kind == WORD_PLAIN;
}

static bool has_class(const struct tagged_text *text, int at, unsigned classes)
{
    return is_word(text, at) && text->classes[at] & classes;
}

static bool word_is(const struct tagged_text *text, int at, const char *words)
{
    return at >= 0 && at < text->words.count && text_among(text->words.items[at].text, words);
}

static bool may_be_in_name(const struct tagged_text *text, int at)
{
    return is_word(text, at) && !has_class(text, at, NEVER_IN_A_NAME);
}

static bool is_hyphenated(const struct tagged_text *text, int at)
{
    return is_word(text, at + 1) && text->prose[text->words.items[at].end] == '-' &&
           text->words.items[at].end + 1 == text->words.items[at + 1].start;
}

static bool begins_clause(const struct tagged_text *text, int at)
{
    return !is_word(text, at - 1) || has_class(text, at - 1, CLASS_JOINING);
}

/* Whether the phrase that has got as far as the word before goes on to take this one. */
static bool continues(const struct tagged_text *text, int at, bool singular, bool subject)
{
    if (is_hyphenated(text, at - 1))
        return true;
    if (!may_be_in_name(text, at))
        return false;
    if (is_hyphenated(text, at) || has_class(text, at - 1, DESCRIBES))
        return !has_class(text, at - 1, CLASS_ENDS_IN_S);
    if (has_class(text, at - 1, CLASS_ENDS_IN_S))
        return false;
    if (has_class(text, at, DESCRIBES))
        return has_class(text, at - 1, CLASS_MATERIAL) && may_be_in_name(text, at + 1);
    if (!has_class(text, at, CLASS_ENDS_IN_S))
        return !has_class(text, at, CLASS_VERB) || singular ||
               has_class(text, at - 1, CLASS_MATERIAL);

    /* "The street doors are shut", but "The fire crackles". */
    if (singular || has_class(text, at + 1, CLASS_DETERMINER))
        return false;
    return has_class(text, at + 1, CLASS_VERB) ||
           (!has_class(text, at, CLASS_VERB) &&
            (!subject || has_class(text, at - 1, CLASS_MATERIAL)));
}

/* The last word of the phrase that begins at `first`. */
static int find_noun(const struct tagged_text *text, int first, bool subject)
{
    bool singular = has_class(text, first - 1, CLASS_SINGULAR);
    int last = first;

    while (last - first < LONGEST_PHRASE) {
        if (has_class(text, last, DESCRIBES) && word_is(text, last + 1, ", and") &&
            has_class(text, last + 2, DESCRIBES | CLASS_MATERIAL))
            last += 2;
        else if (continues(text, last + 1, singular, subject))
            last++;
        else
            break;
    }
    return last;
}

/* Whether the phrase is only a comparison, or is said to be absent: "like a tomb", "no sign of a
 * key", "the colour of a saddle". */
static bool is_denied(const struct tagged_text *text, int at)
{
    if (word_is(text, at - 1, "of") && has_class(text, at - 2, CLASS_COMPARING))
        return true;
    for (int back = 1; back <= LONGEST_PHRASE && is_word(text, at - back); back++) {
        if (has_class(text, at - back, CLASS_DENYING))
            return true;
        if (has_class(text, at - back, CLASS_JOINING))
            break;
    }
    return false;
}

/* Looks along the clause, one way, for a sign that it is about the past or the future. */
static bool is_about_other_time(const struct tagged_text *text, int at, int step)
{
    for (int far = 0; far < LONGEST_CLAUSE && is_word(text, at); far++, at += step) {
        if (has_class(text, at, CLASS_OTHER_TIME))
            return true;
        if (has_class(text, at, CLASS_JOINING))
            break;
    }
    return false;
}

static bool is_examinable(const struct tagged_text *text, int noun)
{
    const struct word *word = &text->words.items[noun];
    char initial = text->prose[word->start];
    bool proper = initial >= 'A' && initial <= 'Z' && is_word(text, noun - 1);

    if (has_class(text, noun, NEVER_IN_A_NAME | DESCRIBES | CLASS_INTANGIBLE | CLASS_COLLECTIVE))
        return false;
    if (is_about_other_time(text, noun, -1) || is_about_other_time(text, noun, 1))
        return false;
    return !proper && strlen(word->text) > 2 && !strpbrk(word->text, "0123456789") &&
           !(noun && is_hyphenated(text, noun - 1) && has_class(text, noun, CLASS_VERB));
}

/* Whether the words from `first` to `noun` are surely a noun phrase. After a determiner they
 * usually are. Without one, they must be a subject that agrees with the verb after it, or follow a
 * phrase such as "a heap of", or be a plural after a preposition. */
static bool is_surely_phrase(const struct tagged_text *text, int first, int noun)
{
    if (word_is(text, first - 1, "one"))
        return first < noun;
    if (has_class(text, first - 1, CLASS_DETERMINER))
        return !word_is(text, first - 1, "her") ||
               !has_class(text, first, CLASS_VERB | CLASS_ENDS_IN_S);
    if (has_class(text, noun, CLASS_VERB))
        return false;
    if (begins_clause(text, first))
        return has_class(text, noun + 1, CLASS_VERB) &&
               (has_class(text, noun, CLASS_ENDS_IN_S) !=
                has_class(text, noun + 1, CLASS_ENDS_IN_S));
    if (word_is(text, first - 1, "of") && has_class(text, first - 2, CLASS_COLLECTIVE))
        return true;
    return has_class(text, first - 1, CLASS_PREPOSITION) && has_class(text, noun, CLASS_ENDS_IN_S);
}

static struct prose_noun make_phrase(const struct tagged_text *text, int first, int noun)
{
    const struct word *words = text->words.items;
    struct prose_noun phrase = {.offset = words[noun].start,
                                .conditional = text->conditional[words[noun].start]};

    for (int at = first; at <= noun; at++)
        if (is_word(text, at))
            PUSH(text->arena, &phrase.words, words[at].text);
    if (word_is(text, noun + 1, "of") && may_be_in_name(text, noun + 2))
        phrase.contents = words[find_noun(text, noun + 2, false)].text;
    return phrase;
}

struct prose_nouns find_nouns(struct arena *arena, const struct dict *classes, const char *template)
{
    struct tagged_text text = {.arena = arena};
    struct prose_nouns phrases = {0};

    blank_markup(&text, template);
    text.words = tokenize(arena, text.prose);
    text.classes = NEW_ARRAY(arena, unsigned, text.words.count + 1);
    for (int at = 0; at < text.words.count; at++)
        text.classes[at] = word_classes_of(classes, text.words.items[at].text);

    for (int first = 0; first < text.words.count; first++) {
        if (!may_be_in_name(&text, first))
            continue;

        int start = first - has_class(&text, first - 1, CLASS_DETERMINER);
        int noun = find_noun(&text, first, begins_clause(&text, start));
        if (is_surely_phrase(&text, first, noun) && is_examinable(&text, noun) &&
            !is_denied(&text, start))
            PUSH(arena, &phrases, make_phrase(&text, first, noun));
        first = noun;
    }
    return phrases;
}
