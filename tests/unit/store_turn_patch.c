/* A turn's patch holds only what differs, and can be applied either way. */
#include "site/play/merge_deltas.h"
#include "store/site/turn_patch.h"
#include "unit.h"

static struct changes one_row(const char *before, const char *after)
{
    struct changes changes = {0};

    PUSH(arena, &changes, (struct change){"shed", "coin", before, after});
    return changes;
}

static const char *applied(struct patch patch, const char *body, enum patch_direction direction)
{
    struct changes rows = one_row(NULL, body);
    struct patched_state *state = patched_state_new(arena, deltas_source(arena, &rows));

    patch_apply(state, patch, direction);
    rows = patched_state_rows(state);
    ck_assert_int_eq(rows.count, 1);
    return rows.items->after;
}

/* Returns the patch's size. */
static size_t check_both_ways(const char *before, const char *after)
{
    struct changes changes = one_row(before, after);
    struct patch patch = patch_make(arena, &changes);

    if (!text_equal(applied(patch, before, PATCH_FORWARD), after) ||
        !text_equal(applied(patch, after, PATCH_REVERSE), before))
        ck_abort_msg("from %s to %s", before, after);
    return patch.size;
}

TEST(an_empty_body_is_not_a_missing_row)
{
    static const char *const bodies[] = {NULL, "", "~1", "+", "{\"a\":\"+\"}", ",", ",,"};

    for (int i = 0; i < COUNT_OF(bodies); i++)
        for (int j = 0; j < COUNT_OF(bodies); j++)
            check_both_ways(bodies[i], bodies[j]);
}

static const char *random_body(uint32_t *seed)
{
    struct buffer body = {.arena = arena};

    for (uint32_t left = (*seed >> 16) % 60; left; left--) {
        *seed = *seed * 1103515245 + 12345;
        buffer_add_char(&body, "ab,,c"[(*seed >> 16) % 5]);
    }
    *seed = *seed * 1103515245 + 12345;
    return buffer_text(&body);
}

TEST(any_body_can_become_any_other_and_back)
{
    uint32_t seed = 1;

    for (int i = 0; i < 5000; i++) {
        const char *before = random_body(&seed);
        check_both_ways(before, random_body(&seed));
    }
}

TEST(small_changes_far_apart_in_a_long_row_make_a_small_patch)
{
    struct buffer before = {.arena = arena};
    struct buffer after = {.arena = arena};

    for (int i = 0; i < 5000; i++) {
        if (i != 2500)
            buffer_format(&before, "\"key%d\":%d,", i, i);
        if (i != 4990)
            buffer_format(&after, "\"key%d\":%d,", i, i == 3 ? 77 : i);
    }
    ck_assert_uint_lt(check_both_ways(buffer_text(&before), buffer_text(&after)), 80);
}

TEST(a_row_that_moves_to_another_zone_is_not_stored)
{
    const char *body = text_format(arena, "{\"in\":\"yard\",\"has\":\"%01000d\"}", 0);
    const char *moved = text_format(arena, "{\"in\":\"lane\",\"has\":\"%01000d\"}", 0);
    struct changes changes = {0};
    struct changes before = {0};

    PUSH(arena, &changes, (struct change){"shed", "coin", ">yard", ">lane"});
    PUSH(arena, &changes, (struct change){"yard", "coin", body, NULL});
    PUSH(arena, &changes, (struct change){"lane", "coin", NULL, moved});
    EACH (it, &changes)
        PUSH(arena, &before, (struct change){it->zone, it->id, NULL, it->before});

    struct patch patch = patch_make(arena, &changes);
    struct changes rows = patch_rows(arena, patch, deltas_source(arena, &before));
    ck_assert_uint_lt(patch.size, 80);
    ck_assert_int_eq(deltas_diff(arena, &rows, &changes).count, 0);

    struct patched_state *state = patched_state_new(arena, deltas_source(arena, &rows));
    patch_apply(state, patch, PATCH_REVERSE);
    rows = patched_state_rows(state);
    ck_assert_int_eq(deltas_diff(arena, &rows, &before).count, 0);
}

static void apply_half_a_patch(void *unused)
{
    (void)unused;
    applied((struct patch){"shed\0coin\0+{", 12}, "{}", PATCH_FORWARD);
}

TEST(a_patch_cut_short_is_damage)
{
    ASSERT_CONTAINS(unit_expect_fault(FAULT_DAMAGED, apply_half_a_patch, NULL),
                    "history is damaged");
}

static void apply_to(void *body)
{
    struct changes changes = one_row("{\"count\":1}", "{\"count\":2}");

    applied(patch_make(arena, &changes), body, PATCH_FORWARD);
}

TEST(an_edit_of_a_row_that_is_not_as_it_expects_is_damage)
{
    ASSERT_CONTAINS(unit_expect_fault(FAULT_DAMAGED, apply_to, text_copy(arena, "{\"count\":5}")),
                    "not what");
    ASSERT_CONTAINS(unit_expect_fault(FAULT_DAMAGED, apply_to, text_copy(arena, "{}")), "not what");
    ASSERT_CONTAINS(unit_expect_fault(FAULT_DAMAGED, apply_to, NULL), "is missing");
}
