/* Words are read from the largest unit down, so that "two three" is no number. */
#include "engine/english/number_words.h"

#include "base/number.h"
#include "engine/english/inflect.h"

struct number_words {
    const struct word *words;
    int count, at;
    int first; /* the place of the first word after any sign */
};

static const char *next_word(const struct number_words *it)
{
    return it->at < it->count && it->words[it->at].kind != WORD_ID ? it->words[it->at].text : "";
}

static bool takes(struct number_words *it, const char *word)
{
    bool found = text_equal(next_word(it), word);

    it->at += found;
    return found;
}

/* This and the next give -1 if there is no number. */
static int64_t read_below_hundred(struct number_words *it)
{
    static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};

    for (int i = 0; i < COUNT_OF(tens); i++)
        if (takes(it, tens[i])) {
            int units = inflect_count_of(next_word(it));
            bool joined = units >= 1 && units <= 9;
            it->at += joined;
            return 20 + 10 * i + (joined ? units : 0);
        }

    int count = inflect_count_of(next_word(it));
    it->at += count >= 0;
    return count;
}

/* Reads a number that may use the first `units` of the table. */
static int64_t read_with_units(struct number_words *it, int units)
{
    static const struct {
        const char *word;
        int size;
    } table[] = {{"hundred", 100}, {"thousand", 1000}, {"million", 1000 * 1000}};

    if (!units)
        return read_below_hundred(it);

    int start = it->at;
    int64_t count = read_with_units(it, units - 1);
    if (count < 0 && start == it->first) { /* "a hundred" or "hundred" */
        takes(it, "a");
        count = text_equal(next_word(it), table[units - 1].word) ? 1 : -1;
        it->at = count < 0 ? start : it->at;
    }
    if (count < 1 || !takes(it, table[units - 1].word))
        return count;

    int end = it->at;
    if (!takes(it, "and") && units > 1)
        takes(it, ",");

    int64_t rest = read_with_units(it, units - 1);
    if (rest < 1)
        it->at = end;
    return count * table[units - 1].size + (rest < 1 ? 0 : rest);
}

/* Whether a comma and three digits come next, with no space before either. */
static bool at_group_of_digits(const struct number_words *it)
{
    const struct word *comma = &it->words[it->at];

    return it->at + 1 < it->count && text_equal(comma->text, ",") &&
           comma[-1].end == comma->start && comma->end == comma[1].start &&
           comma[1].kind == WORD_NUMBER && strspn(comma[1].text, "0123456789") == 3;
}

static bool read_digits(struct number_words *it, int64_t *number)
{
    const char *first = it->words[it->at++].text;
    bool groups = strlen(first + (*first == '-')) <= 3;
    int64_t group = 0;

    if (!number_read(first, number))
        return false;
    while (groups && !strchr(it->words[it->at - 1].text, '.') && at_group_of_digits(it)) {
        if (!number_read(it->words[it->at + 1].text, &group) ||
            __builtin_mul_overflow(*number, 1000, number) ||
            __builtin_add_overflow(*number, *first == '-' ? -group : group, number))
            return false;
        it->at += 2;
    }
    return *number != INT64_MIN;
}

/* Every line is tried as a number, and most are ruled out by their first two letters. */
static bool may_begin_number(const char *word)
{
    return *word &&
           text_among((char[]){word[0], word[1], 0}, "a ze on tw th fo fi si se ei ni te el hu mi");
}

int number_words_read(const struct word *words, int count, int64_t *number)
{
    struct number_words it = {.words = words, .count = count};
    bool negative = takes(&it, "minus") || takes(&it, "negative");
    int64_t found = 0;

    it.first = it.at;
    if (it.at < count && words[it.at].kind == WORD_NUMBER) {
        if (!read_digits(&it, &found))
            return 0;
    } else {
        found = may_begin_number(next_word(&it)) ? read_with_units(&it, 3) * NUMBER_ONE : -1;
        if (found < 0)
            return 0;
    }
    *number = negative ? -found : found;
    return it.at;
}
