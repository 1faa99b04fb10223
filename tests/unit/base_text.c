/* Strings, buffers, Unicode and spelling. */
#include "unit.h"

#include "base/spelling.h"
#include "base/utf8.h"

TEST(null_equals_only_null)
{
    ck_assert(text_equal(NULL, NULL));
    ck_assert(!text_equal("", NULL) && !text_equal(NULL, ""));
    ck_assert(text_equal("lamp", text_copy(arena, "lamp")) && !text_equal("lamp", "lamb"));
    ck_assert_ptr_null(text_copy(arena, NULL));
}

TEST(starts_and_ends)
{
    ck_assert(text_starts("lamplight", "lamp") && !text_starts("lamp", "lamplight"));
    ck_assert(text_ends("lamplight", "light") && !text_ends("light", "lamplight"));
}

TEST(only_a_whole_word_is_among_others)
{
    ck_assert(text_among("in", "in on under"));
    ck_assert(text_among("in", "into within in"));
    ck_assert(!text_among("in", "into within"));
    ck_assert(!text_among("in on", "in on under"));
    ck_assert(!text_among("", "in on"));
}

TEST(trimming_splitting_and_joining)
{
    struct strings parts = text_split(arena, ",oil, wick,,match ", ", ");

    ck_assert_str_eq(text_join(arena, &parts, "+"), "oil+wick+match");
    ck_assert_int_eq(text_split(arena, "  ", " ").count, 0);
    ck_assert_str_eq(text_trim(arena, "\t an oil lamp\r\n"), "an oil lamp");
    ck_assert_str_eq(text_trim(arena, " \n"), "");
}

TEST(a_string_is_added_once)
{
    struct strings words = text_split(arena, "oil wick", " ");

    strings_add_once(arena, &words, "oil");
    strings_add_once(arena, &words, "match");
    ck_assert_int_eq(strings_find(&words, "match"), 2);
    ck_assert_int_eq(strings_find(&words, "flint"), -1);
}

TEST(formatting_is_whole_at_every_length)
{
    for (int width = 1; width < 600; width++) {
        struct buffer out = {.arena = arena};
        buffer_add(&out, "<");
        buffer_format(&out, "%*d", width, 7);
        buffer_add_char(&out, '>');
        ck_assert_uint_eq(strlen(buffer_text(&out)), (size_t)width + 2);
        ck_assert(text_ends(buffer_text(&out), "7>"));
    }
}

static const struct {
    const char *bytes;
    size_t length, valid;
} encodings[] = {
    {"caf\xC3\xA9", 5, 5},       /* whole */
    {"\xF0\x9F\x95\xAF", 4, 4},  /* beyond 16 bits */
    {"caf\xC3\xA9", 4, 3},       /* cut short */
    {"caf\xE9 noir", 9, 3},      /* Latin-1 */
    {"a\0z", 3, 1},              /* NUL */
    {"a\xC0\x80", 3, 1},         /* overlong */
    {"a\xED\xA0\x80", 4, 1},     /* a surrogate */
    {"a\xF4\x90\x80\x80", 5, 1}, /* past the last character */
};

TEST_EACH(only_valid_utf8_passes, encodings)
{
    ck_assert_uint_eq(utf8_valid_prefix(encodings[row].bytes, encodings[row].length),
                      encodings[row].valid);
}

TEST(characters_are_read_and_written_back)
{
    struct buffer out = {.arena = arena};
    const char *at = "aé灯🕯";
    int count = 0;

    for (int32_t character; (character = utf8_next(&at)); count++)
        utf8_add(&out, character);
    ck_assert_int_eq(count, 4);
    ck_assert_str_eq(buffer_text(&out), "aé灯🕯");
    ck_assert_int_eq(utf8_next(&at), 0);
}

TEST(words_are_made_of_letters_digits_and_accents)
{
    for (const char *at = "azAZ09é灯\u0301"; *at;)
        ck_assert(utf8_is_wordlike(utf8_next(&at)));
    for (const char *at = " @[`{'-—’🕯"; *at;)
        ck_assert(!utf8_is_wordlike(utf8_next(&at)));
}

static const char *const foldings[][2] = {
    {"CAFÉ", "cafe"},         {"cafe\u0301", "cafe"}, {"Straße", "strasse"}, {"Œuvre", "oeuvre"},
    {"sailor’s", "sailor's"}, {"ﬁre", "fire"},        {"ЛАМПА", "лампа"},
};

TEST_EACH(folding_forgets_case_accents_and_curls, foldings)
{
    ck_assert_str_eq(utf8_fold(arena, foldings[row][0]), foldings[row][1]);
}

TEST(capitalising_changes_only_the_first_letter)
{
    ck_assert_str_eq(utf8_capitalise(arena, "élan of McCoy"), "Élan of McCoy");
    ck_assert_str_eq(utf8_capitalise(arena, ""), "");
}

static const struct {
    const char *a, *b;
    int most, distance;
} spellings[] = {
    {"lamp", "lamp", 2, 0},      {"lamp", "lam", 2, 1},  {"lamp", "limp", 2, 1},
    {"lamp", "lmap", 2, 1},      {"", "ox", 2, 2},       {"kitten", "sitting", 5, 3},
    {"kitten", "sitting", 1, 2}, {"lamp", "door", 2, 3},
};

TEST_EACH(distance_counts_slips_either_way, spellings)
{
    const char *a = spellings[row].a, *b = spellings[row].b;

    ck_assert_int_eq(spelling_distance(a, b, spellings[row].most), spellings[row].distance);
    ck_assert_int_eq(spelling_distance(b, a, spellings[row].most), spellings[row].distance);
}

TEST(the_nearest_word_is_suggested_only_if_it_is_near)
{
    struct nearest nearest = nearest_start("jety");

    nearest_offer(&nearest, "ferry");
    nearest_offer(&nearest, text_format(arena, "%500s", "jety"));
    ck_assert_ptr_null(nearest.best);
    nearest_offer(&nearest, "jelly");
    nearest_offer(&nearest, "jetty");
    nearest_offer(&nearest, "petty");
    ck_assert_str_eq(nearest.best, "jetty");
}

TEST(hex_is_two_lower_case_digits_a_byte)
{
    ck_assert_str_eq(text_hex(arena, (const unsigned char[]){0, 0x9A, 0xF5}, 3), "009af5");
    ck_assert(text_is_hex("009af5", 3));
    ck_assert(!text_is_hex("009AF5", 3));
    ck_assert(!text_is_hex("009af", 3));
    ck_assert(!text_is_hex("009af5/", 3));
}
