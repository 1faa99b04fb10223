/* Words are read from the largest unit down, so that "two three" is no number. */
#include "engine/english/number_words.h"

#include "base/number.h"
#include "base/utf8.h"
#include "engine/english/inflect.h"

struct number_words {
    struct strings words;
    int at;
};

static const char *next_word(const struct number_words *it)
{
    return it->at < it->words.count ? it->words.items[it->at] : "";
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

    int64_t count = read_with_units(it, units - 1);
    if (count < 1 || !takes(it, table[units - 1].word))
        return count;

    bool more = takes(it, "and");
    int64_t rest = read_with_units(it, units - 1);
    if (rest < 0 && more)
        return -1;
    return count * table[units - 1].size + (rest < 0 ? 0 : rest);
}

/* Leaves out each comma that has three digits after it, and a closing mark. */
static const char *bare_digits(struct arena *arena, const char *text)
{
    struct buffer digits = {.arena = arena};

    for (const char *at = text; *at; at++)
        if (!(*at == ',' && strspn(at + 1, "0123456789") == 3) && (at[1] || !strchr(".!", *at)))
            buffer_add_char(&digits, *at);
    return buffer_text(&digits);
}

bool read_whole_number(struct arena *arena, const char *text, int64_t *whole)
{
    int64_t number = 0;

    if (number_read(bare_digits(arena, text), &number)) {
        *whole = number / NUMBER_ONE;
        return number % NUMBER_ONE == 0;
    }

    struct number_words it = {text_split(arena, utf8_fold(arena, text), " -,.!"), 0};
    bool negative = takes(&it, "minus") || takes(&it, "negative");
    if (it.at < it.words.count - 1 && text_equal(next_word(&it), "a"))
        it.words.items[it.at] = "one";
    number = read_with_units(&it, 3);
    *whole = negative ? -number : number;
    return number >= 0 && it.at == it.words.count;
}
