/* A word that is in none of the lists is judged by its ending. Failing that it has no class, and
 * find_nouns.c decides by its position. */
#include "compiler/lint/word_classes.h"

#include "compiler/english_words.h"
#include "engine/english/inflect.h"

/* The lists in english-words.txt, and the classes of the words in each. */
static const struct {
    const char *name;
    unsigned classes;
} lists[] = {
    {"class_singular_determiner", CLASS_SINGULAR | CLASS_DETERMINER},
    {"class_determiner", CLASS_DETERMINER},
    {"class_denying", CLASS_DENYING},
    {"class_preposition", CLASS_PREPOSITION},
    {"class_joining", CLASS_JOINING},
    {"class_grammar", CLASS_GRAMMAR},
    {"class_only_verb", CLASS_VERB | CLASS_GRAMMAR},
    {"class_scenery_verb", CLASS_VERB},
    {"class_adjective", CLASS_ADJECTIVE},
    {"class_material", CLASS_MATERIAL},
    {"class_collective", CLASS_COLLECTIVE},
    {"class_time", CLASS_INTANGIBLE},
    {"class_place", CLASS_INTANGIBLE},
    {"class_body", CLASS_INTANGIBLE},
    {"class_abstract", CLASS_INTANGIBLE},
    {"class_comparing", CLASS_COMPARING},
    {"class_other_time", CLASS_OTHER_TIME | CLASS_GRAMMAR},
    {"class_tangible", CLASS_TANGIBLE},
};

static void add(struct arena *arena, struct dict *known, const char *word, unsigned classes)
{
    *(unsigned *)dict_ensure(arena, known, word, sizeof classes) |= classes;
}

struct dict word_classes_make(struct diag_log *diag)
{
    struct arena *arena = diag->arena;
    struct dict known = {0};

    for (int i = 0; i < COUNT_OF(lists); i++) {
        const struct dict *words = english_words(diag, lists[i].name);
        unsigned classes = lists[i].classes;
        EACH (word, words) {
            add(arena, &known, word->key, classes);
            if (classes == CLASS_VERB)
                add(arena, &known, inflect_verb(arena, word->key, true), classes | CLASS_ENDS_IN_S);
            if (classes & (CLASS_COLLECTIVE | CLASS_INTANGIBLE | CLASS_TANGIBLE))
                add(arena, &known, inflect_plural(arena, word->key), classes | CLASS_ENDS_IN_S);
        }
    }
    return known;
}

/* An ending counts only after a stem of two letters or more. */
static bool ends_in_any(const char *word, const char *endings)
{
    size_t length = strlen(word);

    for (size_t stem = 2; stem < length; stem++)
        if (length - stem < sizeof "nesses" && text_among(word + stem, endings))
            return true;
    return false;
}

static unsigned guess(const char *word)
{
    if (ends_in_any(word, "ed ing"))
        return CLASS_PARTICIPLE;
    if (ends_in_any(word, "ly 't 'll 're 've 'd"))
        return CLASS_GRAMMAR;
    if (ends_in_any(word, "ous ful less ish ical ible ive iest 's"))
        return CLASS_ADJECTIVE;
    if (ends_in_any(word, "ness tion sion ity ment ance ence ism ship hood ency ancy tude"))
        return CLASS_INTANGIBLE;
    if (ends_in_any(word, "nesses tions sions ities ments ances ences"))
        return CLASS_INTANGIBLE | CLASS_ENDS_IN_S;
    return text_ends(word, "s") && !ends_in_any(word, "ss us is") ? CLASS_ENDS_IN_S : 0;
}

unsigned word_classes_of(const struct dict *classes, const char *word)
{
    const unsigned *known = dict_get(classes, word);

    return known ? *known : guess(word);
}
