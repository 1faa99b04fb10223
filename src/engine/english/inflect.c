/* English word forms, by rule, with lists of the common exceptions. */
#include "engine/english/inflect.h"

#include "base/embedded.h"
#include "base/utf8.h"

static const char *const counts[] = {
    "zero",     "one",     "two",     "three",     "four",     "five",     "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
};

static const char *const ordinals[] = {
    "first 1st", "second 2nd",  "third 3rd",  "fourth 4th", "fifth 5th",
    "sixth 6th", "seventh 7th", "eighth 8th", "ninth 9th",  "tenth 10th",
};

static bool is_vowel(char c)
{
    return c && strchr("aeiou", c);
}

static bool starts_with_any(struct arena *arena, const char *word, const char *prefixes)
{
    struct strings list = text_split(arena, prefixes, " ");

    EACH (prefix, &list)
        if (text_starts(word, *prefix))
            return true;
    return false;
}

/* Adds -s, -es or -ies, as for a plural noun or a third-person verb. */
static const char *add_s(struct arena *arena, const char *word)
{
    size_t length = strlen(word);

    if (length > 1 && word[length - 1] == 'y' && !is_vowel(word[length - 2]))
        return text_format(arena, "%.*sies", (int)length - 1, word);

    bool sibilant = text_ends(word, "s") || text_ends(word, "x") || text_ends(word, "z") ||
                    text_ends(word, "sh") ||
                    (text_ends(word, "ch") && !text_among(word, "stomach monarch epoch loch"));
    bool takes_oes = text_among(word, "do go undo redo outdo forgo echo veto hero potato tomato "
                                      "torpedo volcano domino mosquito");
    return text_format(arena, "%s%s", word, sibilant || takes_oes ? "es" : "s");
}

static const char *plural_of_word(struct arena *arena, const char *word)
{
    static const char *const endings[][2] = {
        {"human", "humans"},   {"talisman", "talismans"},
        {"shaman", "shamans"}, {"ottoman", "ottomans"},
        {"man", "men"},        {"child", "children"},
        {"person", "people"},  {"foot", "feet"},
        {"tooth", "teeth"},    {"mongoose", "mongooses"},
        {"goose", "geese"},    {"mouse", "mice"},
        {"knife", "knives"},   {"wife", "wives"},
        {"leaf", "leaves"},    {"loaf", "loaves"},
        {"sheaf", "sheaves"},  {"thief", "thieves"},
        {"elf", "elves"},      {"alf", "alves"},
        {"wolf", "wolves"},    {"arf", "arves"},
        {"hoof", "hooves"},    {"sheep", "sheep"},
        {"deer", "deer"},      {"fish", "fish"},
        {"cactus", "cacti"},   {"fungus", "fungi"},
    };

    if (text_among(word, "die ox"))
        return *word == 'd' ? "dice" : "oxen";
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends(word, endings[i][0]))
            return text_format(arena, "%.*s%s", (int)(strlen(word) - strlen(endings[i][0])), word,
                               endings[i][1]);
    return add_s(arena, word);
}

const char *inflect_plural(struct arena *arena, const char *name)
{
    static const char *const tails[] = {" of ", " in ", " with ", " from ", " on ", " (", ", "};
    const char *end = name + strlen(name);

    for (int i = 0; i < COUNT_OF(tails); i++) {
        const char *tail = strstr(name, tails[i]);
        end = tail && tail < end ? tail : end;
    }

    const char *head = end;
    while (head > name && head[-1] != ' ')
        head--;
    return text_format(arena, "%.*s%s%s", (int)(head - name), name,
                       plural_of_word(arena, text_slice(arena, head, (size_t)(end - head))), end);
}

const char *inflect_verb(struct arena *arena, const char *verb, bool third_singular)
{
    static const char *const irregular[][2] = {
        {"are", "is"},   {"aren't", "isn't"},   {"were", "was"}, {"weren't", "wasn't"},
        {"have", "has"}, {"haven't", "hasn't"}, {"do", "does"},  {"don't", "doesn't"},
        {"'re", "'s"},   {"'ve", "'s"},
    };

    if (text_equal(verb, "be"))
        verb = "are";
    for (int i = 0; i < COUNT_OF(irregular); i++)
        if (text_equal(verb, irregular[i][0]) || text_equal(verb, irregular[i][1]))
            return irregular[i][third_singular];
    if (!third_singular || strchr(verb, '\'') ||
        text_among(verb, "can cannot could may might must shall should will would did had"))
        return verb;
    return add_s(arena, verb);
}

/* The word's entry in past-forms.txt, or null. */
static const char *listed_past(struct arena *arena, const char *word)
{
    const char *list = embedded_find_in(engine_files, "src/engine/english/past-forms.txt")->bytes;
    const char *key = text_format(arena, "%s:", word);

    for (const char *at = strstr(list, "\n\n"); (at = strstr(at + 1, key));) {
        if (at[-1] != ' ' && at[-1] != '\n')
            continue;
        at += strlen(key);

        char *past = (char *)text_slice(arena, at, strcspn(at, " \n"));
        for (char *gap = past; (gap = strchr(gap, '_'));)
            *gap = ' ';
        return past;
    }
    return NULL;
}

/* Whether -ed doubles the last letter: after the one short vowel of "stop" or "squat", and in the
 * British way after that of "travel". */
static bool doubles_last_letter(const char *verb, size_t length)
{
    if (length < 3 || strchr("aeiouwxy", verb[length - 1]) || !is_vowel(verb[length - 2]))
        return false;

    size_t before = length - 2;
    if (before >= 2 && text_starts(verb + before - 2, "qu"))
        before--;
    else if (is_vowel(verb[before - 1]))
        return false;

    bool one_syllable = !is_vowel(*verb) && strcspn(verb + 1, "aeiouy") + 1 >= before;
    return one_syllable || verb[length - 1] == 'l';
}

static const char *add_ed(struct arena *arena, const char *verb)
{
    size_t length = strlen(verb);

    if (length > 1 && verb[length - 1] == 'y' && !is_vowel(verb[length - 2]))
        return text_format(arena, "%.*sied", (int)length - 1, verb);
    if (text_ends(verb, "e"))
        return text_format(arena, "%sd", verb);
    if (text_ends(verb, "c"))
        return text_format(arena, "%sked", verb);
    return text_format(arena, "%s%sed", verb,
                       doubles_last_letter(verb, length) ? verb + length - 1 : "");
}

static const char *known_past(struct arena *arena, const struct dict *own, const char *word)
{
    const char *past = own ? dict_get(own, word) : NULL;

    return past ? past : listed_past(arena, word);
}

const char *inflect_past(struct arena *arena, const struct dict *own, const char *word)
{
    static const char *const endings[][2] = {{"s", ""}, {"es", ""}, {"ies", "y"}};
    const char *past = known_past(arena, own, word);
    size_t length = strlen(word);

    if (past)
        return past;
    if (length < 3 || !text_ends(word, "s") || text_ends(word, "ss") || text_ends(word, "us") ||
        text_among(word, "gas bias"))
        return add_ed(arena, word);

    /* It is the form for "it". Whatever its plain form, a regular one can just lose its -s. */
    for (int i = 0; i < COUNT_OF(endings) && !past; i++) {
        const char *plain = text_format(arena, "%.*s%s", (int)(length - strlen(endings[i][0])),
                                        word, endings[i][1]);
        if (text_equal(add_s(arena, plain), word))
            past = known_past(arena, own, plain);
    }
    return past ? past : add_ed(arena, text_slice(arena, word, length - 1));
}

const char *inflect_ing(struct arena *arena, const char *verb)
{
    int length = (int)strlen(verb);

    if (text_ends(verb, "ie"))
        return text_format(arena, "%.*sying", length - 2, verb);
    if (text_ends(verb, "e")) {
        bool keeps_e = length < 3 || strchr("eoy", verb[length - 2]) || text_equal(verb, "singe");
        return text_format(arena, "%.*sing", length - !keeps_e, verb);
    }
    if (text_among(verb, "begin forget forbid upset reset"))
        return text_format(arena, "%s%cing", verb, verb[length - 1]);

    /* A regular past shows whether the last letter is doubled. */
    const char *past = listed_past(arena, verb);
    if (!past || !text_starts(past, verb) || !text_ends(past + length, "ed"))
        past = add_ed(arena, verb);
    if (!text_starts(past, verb))
        return text_format(arena, "%sing", verb);
    return text_format(arena, "%.*sing", (int)strlen(past) - 2, past);
}

const char *inflect_for_i(const char *verb)
{
    static const char *const forms[][2] = {
        {"are", "am"},   {"aren't", "am not"},  {"'re", "'m"},
        {"were", "was"}, {"weren't", "wasn't"}, {" were", " was"},
    };

    for (int i = 0; i < COUNT_OF(forms); i++)
        if (text_equal(verb, forms[i][0]))
            return forms[i][1];
    return verb;
}

/* Whether it is read out letter by letter, as in "X-ray" and "MP3". */
static bool is_spelt_out(const char *name)
{
    size_t capitals = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char *rest = name + (capitals ? capitals : 1);
    bool ends = *rest != '\'' && (*rest < 'a' || *rest > 'z') && (unsigned char)*rest < 0x80;

    if (!ends || capitals <= 1)
        return ends;
    return strcspn(name, "AEIOUY") >= capitals || capitals == 2 ||
           (capitals == 3 && !strchr("AEIOU", name[1]));
}

static bool begins_with_vowel_sound(struct arena *arena, const char *name)
{
    const char *word = utf8_fold(arena, name);
    size_t digits = strspn(word, "0123456789");

    if (digits)
        return *word == '8' ||
               ((digits == 2 || digits == 4) && starts_with_any(arena, word, "11 18"));
    if (*word && is_spelt_out(name))
        return strchr("aefhilmnorsx", *word);
    if (*word == 'h')
        return starts_with_any(arena, word, "hour honest honor honour heir");
    if (*word == 'u')
        return starts_with_any(arena, word, "unid unim unin uniss unir") ||
               !starts_with_any(arena, word,
                                "uni uk use usu usa ute uti uto ura ure uri uro ubi "
                                "unanim uvu uga");
    if (starts_with_any(arena, word, "eu ewe once ouija") ||
        (text_starts(word, "one") && !text_starts(word, "oner")))
        return false;
    return is_vowel(*word);
}

const char *inflect_article(struct arena *arena, const char *name)
{
    name += strspn(name, "\"'*([");
    return begins_with_vowel_sound(arena, name) ? "an" : "a";
}

const char *inflect_count(struct arena *arena, int count)
{
    return count >= 0 && count < COUNT_OF(counts) ? counts[count] : text_format(arena, "%d", count);
}

int inflect_count_of(const char *word)
{
    for (int i = 0; i < COUNT_OF(counts); i++)
        if (text_equal(word, counts[i]))
            return i;
    return -1;
}

int inflect_ordinal_of(const char *word)
{
    for (int i = 0; i < COUNT_OF(ordinals); i++)
        if (text_among(word, ordinals[i]))
            return i + 1;
    return -1;
}

struct strings inflect_plain_forms(struct arena *arena, const char *key, bool past)
{
    enum { SHORTEST = 3 };
    static const char *const endings[] = {"s", "es", "ing", "ed"};
    size_t length = strlen(key);
    struct strings forms = {0};

    PUSH(arena, &forms, key);
    for (int i = 0; i < COUNT_OF(endings) - !past; i++) {
        size_t stem = length - strlen(endings[i]);
        if (!text_ends(key, endings[i]) || stem < SHORTEST - (i > 1))
            continue;
        PUSH(arena, &forms, text_slice(arena, key, stem));
        if (i > 1 && key[stem - 1] == key[stem - 2])
            PUSH(arena, &forms, text_slice(arena, key, stem - 1));
        else if (i > 1)
            PUSH(arena, &forms, text_format(arena, "%.*se", (int)stem, key));
    }
    return forms;
}
