/* Differences and merges, compared with brute force on small random texts. */
#include "site/authoring/line_diff.h"
#include "unit.h"

enum { MOST = 1000 * 1000, LONGEST = 24 };

static uint32_t next_random(uint32_t *state)
{
    *state = *state * 1664525 + 1013904223;
    return *state >> 16;
}

/* Lines of one letter each, so that line i is at text[2 * i]. */
static const char *random_text(uint32_t *state)
{
    struct buffer text = {.arena = arena};

    for (uint32_t lines = next_random(state) % LONGEST; lines; lines--)
        buffer_format(&text, "%c\n", 'a' + next_random(state) % 3);
    return buffer_text(&text);
}

static int fewest_edits(const char *old, const char *new)
{
    size_t old_count = strlen(old) / 2;
    size_t new_count = strlen(new) / 2;
    int common[LONGEST + 1][LONGEST + 1] = {{0}};

    for (size_t i = 0; i < old_count; i++) {
        for (size_t j = 0; j < new_count; j++) {
            int best = common[i][j + 1] > common[i + 1][j] ? common[i][j + 1] : common[i + 1][j];
            common[i + 1][j + 1] = old[2 * i] == new[2 * j] ? common[i][j] + 1 : best;
        }
    }
    return (int)(old_count + new_count) - 2 * common[old_count][new_count];
}

/* Applies a difference to a text whose lines are of one letter each. */
static const char *patch(const char *old, const struct diff *diff)
{
    struct buffer new = {.arena = arena};

    EACH (line, diff) {
        for (; line->mark == DIFF_GAP && (int)new.length / 2 + 1 < line->number; old += 2)
            buffer_add_bytes(&new, old, 2);
        if (line->mark == DIFF_SAME || line->mark == DIFF_REMOVED) {
            ck_assert_int_eq(*old, *line->text);
            old += 2;
        }
        if (line->mark == DIFF_SAME || line->mark == DIFF_ADDED)
            buffer_format(&new, "%s\n", line->text);
    }
    buffer_add(&new, old);
    return buffer_text(&new);
}

static int count_edits(const struct diff *diff)
{
    int count = 0;

    EACH (line, diff)
        count += line->mark == DIFF_ADDED || line->mark == DIFF_REMOVED;
    return count;
}

TEST(a_difference_is_right_and_the_shortest)
{
    uint32_t state = 1;

    for (int i = 0; i < 2000; i++) {
        const char *old = random_text(&state);
        const char *new = random_text(&state);
        struct diff diff = diff_texts(arena, old, new, MOST);

        ck_assert_str_eq(patch(old, &diff), new);
        ck_assert_int_eq(count_edits(&diff), fewest_edits(old, new));
        ck_assert_str_eq(diff_merge(arena, old, old, new), new);
        ck_assert_str_eq(diff_merge(arena, old, new, new), new);
    }
}

TEST(texts_that_differ_too_much_still_get_a_right_difference)
{
    struct buffer old = {.arena = arena};
    struct buffer new = {.arena = arena};

    for (int i = 0; i < 3000; i++) {
        buffer_add(&old, "a\nb\n");
        buffer_add(&new, "a\nc\n");
    }

    struct diff diff = diff_texts(arena, buffer_text(&old), buffer_text(&new), MOST);
    ck_assert(text_equal(patch(old.bytes, &diff), new.bytes));
    ck_assert_int_eq(count_edits(&diff), 2 * 5999);
    diff = diff_texts(arena, old.bytes, new.bytes, 10);
    ck_assert(diff.truncated && diff.count == 10);
}

TEST(a_huge_line_is_cut_between_characters)
{
    struct buffer new = {.arena = arena};

    for (int i = 0; i < MOST; i++)
        buffer_add(&new, "€");

    struct diff diff = diff_texts(arena, "", buffer_text(&new), MOST);
    ck_assert(diff.truncated);
    ck_assert_uint_eq(strlen(diff.items[1].text), (1 << 20) - 1);
}

static const struct {
    const char *base, *ours, *theirs, *merged;
} merges[] = {
    {"a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n"},
    {"a\nb\nc", "b\nc", "a\nb\nc\nd", "b\nc\nd"},
    {"a\r\nb\r\nc\r\n", "a\r\nb\r\n", "x\r\na\r\nb\r\nc\r\n", "x\r\na\r\nb\r\n"},
    {"a\nb\nc\n", "A\nb\nC\n", "A\nb\nc\n", "A\nb\nC\n"},
    {"a\nb\n", "a\nx\n", "a\ny\n", NULL},
    {"a\nb\n", "a\nx\nb\n", "a\ny\nb\n", NULL},
    {"a\nb\nc\n", "", "a\nB\nc\n", NULL},
};

TEST_EACH(a_merge_keeps_both_sides_or_fails, merges)
{
    ck_assert_pstr_eq(diff_merge(arena, merges[row].base, merges[row].ours, merges[row].theirs),
                      merges[row].merged);
}
