/* A word is a run of letters and digits. An apostrophe, a decimal point or an invisible character
 * belongs to a word only if more of the word follows it. */
#include "engine/game/tokenizer.h"

#include "base/number.h"
#include "base/utf8.h"

static bool is_apostrophe(int32_t character)
{
    return character == '\'' || character == 0x2019 || character == 0x2018;
}

/* Soft hyphens and joiners, which pasted text brings along unseen. */
static bool is_invisible(int32_t character)
{
    return character == 0xAD || (character >= 0x200B && character <= 0x200D);
}

static const char *end_of_word(const char *at)
{
    for (const char *next = at;; at = next) {
        int32_t character = utf8_next(&next);
        bool joins = is_apostrophe(character) || is_invisible(character) ||
                     (character == '.' && is_digit(at[-1]) && is_digit(*next));
        if (!utf8_is_wordlike(character) && !(joins && utf8_starts_wordlike(next)))
            return at;
    }
}

static const char *end_of_id(const char *at)
{
    while (*at == '_' || (*at == ':' && is_digit(at[1])) ||
           ((unsigned char)*at < 0x80 && utf8_is_wordlike(*at)))
        at++;
    return at;
}

/* The mark that a character stands for, or null if it only separates words. */
static const char *mark_for(struct arena *arena, int32_t character)
{
    if (character == 0x201C || character == 0x201D || character == 0x201E)
        return "\"";
    if (character == 0x2026)
        return ".";
    if (character > ' ' && character < 0x7F && strchr(",.;:!?\"", character))
        return text_format(arena, "%c", character);
    return NULL;
}

struct words tokenize(struct arena *arena, const char *text)
{
    struct words words = {0};

    for (const char *at = text, *end = text; *at; at = end) {
        int32_t first = utf8_next(&end);
        bool alone = at == text || at[-1] == ' ';
        struct word word = {.kind = WORD_PLAIN, .start = (int)(at - text)};

        if (first == '#' && alone && !is_digit(*end) && end_of_id(end) > end) {
            end = end_of_id(end);
            word.kind = WORD_ID;
            word.text = utf8_fold(arena, text_slice(arena, at + 1, (size_t)(end - at - 1)));
        } else if (utf8_is_wordlike(first) || (first == '-' && alone && is_digit(*end))) {
            end = end_of_word(end);
            word.text = utf8_fold(arena, text_slice(arena, at, (size_t)(end - at)));
            word.kind = number_is_valid(word.text) ? WORD_NUMBER : WORD_PLAIN;
        } else if (first == '&') {
            word.text = "and";
        } else {
            word.kind = WORD_MARK;
            word.text = first == '*' && !words.count ? "*" : mark_for(arena, first);
        }
        word.end = (int)(end - text);
        if (word.text && *word.text)
            PUSH(arena, &words, word);
    }
    return words;
}

const char *words_key(struct arena *arena, const char *phrase)
{
    struct words words = tokenize(arena, phrase);

    return words_join(arena, words.items, words.count);
}

const char *words_join(struct arena *arena, const struct word *words, int count)
{
    struct strings kept = {0};

    for (int i = 0; i < count; i++)
        if (words[i].kind != WORD_MARK)
            PUSH(arena, &kept, words[i].text);
    return kept.count == 1 ? kept.items[0] : text_join(arena, &kept, " ");
}
