/* There is no dictionary of nouns. A phrase begins after a determiner, or where a subject or an
 * object must, and runs until a word that cannot be part of it; its last word is the noun. */
#include "compiler/lint/find_nouns.h"

#include "engine/game/tokenizer.h"

enum { LONGEST_PHRASE = 6, LONGEST_CLAUSE = 16 };

enum {
    NEVER_IN_A_NAME =
        CLASS_DETERMINER | CLASS_DENYING | CLASS_PREPOSITION | CLASS_JOINING | CLASS_GRAMMAR,
    DESCRIBES = CLASS_ADJECTIVE | CLASS_PARTICIPLE,
};

struct reading {
    struct arena *arena;
    const char *prose;
    bool *conditional; /* for each byte */
    struct words words;
    unsigned *uses; /* for each word */
};

/* Puts full stops in place of all that is not plain words, so that offsets stay as they were. */
static void blank_markup(struct reading *reading, const char *template)
{
    char *prose = text_copy(reading->arena, template);
    int choices = 0;   /* how many are open */
    int outermost = 0; /* which of those is the first {if}, from 1 */

    reading->prose = prose;
    reading->conditional = NEW_ARRAY(reading->arena, bool, strlen(prose) + 1);
    for (char *at = prose; *at; at++) {
        reading->conditional[at - prose] = outermost > 0;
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

static bool is_word(const struct reading *reading, int at)
{
    return at >= 0 && at < reading->words.count && reading->words.items[at].kind == WORD_PLAIN;
}

static bool is(const struct reading *reading, int at, unsigned uses)
{
    return is_word(reading, at) && reading->uses[at] & uses;
}

static bool says(const struct reading *reading, int at, const char *words)
{
    return at >= 0 && at < reading->words.count && text_among(reading->words.items[at].text, words);
}

static bool may_be_in_name(const struct reading *reading, int at)
{
    return is_word(reading, at) && !is(reading, at, NEVER_IN_A_NAME);
}

static bool is_hyphenated(const struct reading *reading, int at)
{
    return is_word(reading, at + 1) && reading->prose[reading->words.items[at].end] == '-' &&
           reading->words.items[at].end + 1 == reading->words.items[at + 1].start;
}

static bool begins_clause(const struct reading *reading, int at)
{
    return !is_word(reading, at - 1) || is(reading, at - 1, CLASS_JOINING);
}

/* Whether the phrase that has got as far as the word before goes on to take this one. */
static bool continues(const struct reading *reading, int at, bool singular, bool subject)
{
    if (is_hyphenated(reading, at - 1))
        return true;
    if (!may_be_in_name(reading, at))
        return false;
    if (is_hyphenated(reading, at) || is(reading, at - 1, DESCRIBES))
        return !is(reading, at - 1, CLASS_ENDS_IN_S);
    if (is(reading, at - 1, CLASS_ENDS_IN_S))
        return false;
    if (is(reading, at, DESCRIBES))
        return is(reading, at - 1, CLASS_MATERIAL) && may_be_in_name(reading, at + 1);
    if (!is(reading, at, CLASS_ENDS_IN_S))
        return !is(reading, at, CLASS_VERB) || singular || is(reading, at - 1, CLASS_MATERIAL);

    /* "The street doors are shut", but "The fire crackles". */
    if (singular || is(reading, at + 1, CLASS_DETERMINER))
        return false;
    return is(reading, at + 1, CLASS_VERB) ||
           (!is(reading, at, CLASS_VERB) && (!subject || is(reading, at - 1, CLASS_MATERIAL)));
}

/* The last word of the phrase that begins at `first`. */
static int find_noun(const struct reading *reading, int first, bool subject)
{
    bool singular = is(reading, first - 1, CLASS_SINGULAR);
    int last = first;

    while (last - first < LONGEST_PHRASE) {
        if (is(reading, last, DESCRIBES) && says(reading, last + 1, ", and") &&
            is(reading, last + 2, DESCRIBES | CLASS_MATERIAL))
            last += 2;
        else if (continues(reading, last + 1, singular, subject))
            last++;
        else
            break;
    }
    return last;
}

/* "like a tomb", "no sign of a key", "the colour of a saddle" */
static bool is_denied(const struct reading *reading, int at)
{
    if (says(reading, at - 1, "of") && is(reading, at - 2, CLASS_COMPARING))
        return true;
    for (int back = 1; back <= LONGEST_PHRASE && is_word(reading, at - back); back++) {
        if (is(reading, at - back, CLASS_DENYING))
            return true;
        if (is(reading, at - back, CLASS_JOINING))
            break;
    }
    return false;
}

/* Looks along the clause, one way, for a sign that it tells of the past or the future. */
static bool is_elsewhen(const struct reading *reading, int at, int step)
{
    for (int far = 0; far < LONGEST_CLAUSE && is_word(reading, at); far++, at += step) {
        if (is(reading, at, CLASS_ELSEWHEN))
            return true;
        if (is(reading, at, CLASS_JOINING))
            break;
    }
    return false;
}

static bool is_worth_a_look(const struct reading *reading, int noun)
{
    const struct word *word = &reading->words.items[noun];
    char initial = reading->prose[word->start];
    bool proper = initial >= 'A' && initial <= 'Z' && is_word(reading, noun - 1);

    if (is(reading, noun, NEVER_IN_A_NAME | DESCRIBES | CLASS_INTANGIBLE | CLASS_COLLECTIVE))
        return false;
    if (is_elsewhen(reading, noun, -1) || is_elsewhen(reading, noun, 1))
        return false;
    return !proper && strlen(word->text) > 2 && !strpbrk(word->text, "0123456789") &&
           !(noun && is_hyphenated(reading, noun - 1) && is(reading, noun, CLASS_VERB));
}

/* With no determiner to go by, it takes a verb after a subject, or a plural after a preposition. */
static bool is_surely_phrase(const struct reading *reading, int first, int noun)
{
    if (says(reading, first - 1, "one"))
        return first < noun;
    if (is(reading, first - 1, CLASS_DETERMINER))
        return !says(reading, first - 1, "her") ||
               !is(reading, first, CLASS_VERB | CLASS_ENDS_IN_S);
    if (is(reading, noun, CLASS_VERB))
        return false;
    if (begins_clause(reading, first))
        return is(reading, noun + 1, CLASS_VERB) &&
               (is(reading, noun, CLASS_ENDS_IN_S) != is(reading, noun + 1, CLASS_ENDS_IN_S));
    if (says(reading, first - 1, "of") && is(reading, first - 2, CLASS_COLLECTIVE))
        return true;
    return is(reading, first - 1, CLASS_PREPOSITION) && is(reading, noun, CLASS_ENDS_IN_S);
}

static struct prose_noun make_mention(const struct reading *reading, int first, int noun)
{
    const struct word *words = reading->words.items;
    struct prose_noun mention = {.offset = words[noun].start,
                                 .conditional = reading->conditional[words[noun].start]};

    for (int at = first; at <= noun; at++)
        if (is_word(reading, at))
            PUSH(reading->arena, &mention.words, words[at].text);
    if (says(reading, noun + 1, "of") && may_be_in_name(reading, noun + 2))
        mention.contents = words[find_noun(reading, noun + 2, false)].text;
    return mention;
}

struct prose_nouns find_nouns(struct arena *arena, const struct word_classes *classes,
                              const char *template)
{
    struct reading reading = {.arena = arena};
    struct prose_nouns mentions = {0};

    blank_markup(&reading, template);
    reading.words = tokenize(arena, reading.prose);
    reading.uses = NEW_ARRAY(arena, unsigned, reading.words.count + 1);
    for (int at = 0; at < reading.words.count; at++)
        reading.uses[at] = word_classes_of(classes, reading.words.items[at].text);

    for (int first = 0; first < reading.words.count; first++) {
        if (!may_be_in_name(&reading, first))
            continue;

        int start = first - is(&reading, first - 1, CLASS_DETERMINER);
        int noun = find_noun(&reading, first, begins_clause(&reading, start));
        if (is_surely_phrase(&reading, first, noun) && is_worth_a_look(&reading, noun) &&
            !is_denied(&reading, start))
            PUSH(arena, &mentions, make_mention(&reading, first, noun));
        first = noun;
    }
    return mentions;
}
