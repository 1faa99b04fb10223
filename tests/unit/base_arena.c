/* Arenas, and the vectors and dicts that are allocated in them. */
#include "unit.h"

#include <stdalign.h>

#include "base/dict.h"

TEST(memory_is_aligned_and_zeroed_even_when_reused)
{
    for (int round = 0; round < 2; round++) {
        for (size_t size = 1; size < 300; size++) {
            char *bytes = NEW_ARRAY(arena, char, size);
            ck_assert_uint_eq((uintptr_t)bytes % alignof(max_align_t), 0);
            ck_assert(!bytes[0] && !bytes[size - 1]);
            memset(bytes, 'x', size);
        }
        arena_reset(arena);
    }
}

TEST(a_reset_keeps_one_ordinary_block)
{
    NEW(arena, int);
    size_t one_block = arena->held;

    for (int i = 0; i < 10; i++)
        NEW_ARRAY(arena, char, one_block);
    arena_reset(arena);
    ck_assert_uint_eq(arena->held, one_block);
    arena_free(arena);
    ck_assert_uint_eq(arena->held, 0);
}

TEST(a_reset_does_not_keep_a_huge_block)
{
    NEW_ARRAY(arena, char, 4 << 20);
    arena_reset(arena);
    ck_assert_uint_eq(arena->held, 0);
}

static void allocate_megabytes(void *count)
{
    arena_alloc(arena, *(size_t *)count, 1 << 20);
}

TEST(the_limit_is_a_fault_that_leaves_the_arena_usable)
{
    arena->limit = 2 << 20;
    ASSERT_CONTAINS(unit_expect_fault(FAULT_UNAVAILABLE, allocate_megabytes, &(size_t){3}), "2 MB");
    allocate_megabytes(&(size_t){1});
    ck_assert_uint_le(arena->held, arena->limit);
}

TEST(a_size_that_overflows_is_a_fault)
{
    unit_expect_fault(FAULT_UNAVAILABLE, allocate_megabytes, &(size_t){SIZE_MAX / (1 << 20) + 2});
}

TEST(an_array_keeps_its_items_as_it_grows)
{
    struct {
        VEC_OF(int);
    } squares = {0};
    int seen = 0;

    EACH (square, &squares)
        ck_abort_msg("an empty array has an item");
    for (int i = 0; i < 1000; i++)
        PUSH(arena, &squares, i * i);
    EACH (square, &squares) {
        ck_assert_int_eq(*square, seen * seen);
        seen++;
    }
    ck_assert_int_eq(seen, 1000);
}

TEST(a_table_finds_every_key_and_keeps_their_order)
{
    struct dict map = {0};

    ck_assert_ptr_null(dict_get(&map, "room-0"));
    for (int i = 0; i < 1000; i++)
        dict_put(arena, &map, text_format(arena, "room-%d", i), text_format(arena, "%d", i));
    for (int i = 0; i < 1000; i++) {
        const char *key = text_format(arena, "room-%d", i);
        ck_assert_str_eq(map.items[i].key, key);
        ck_assert_str_eq(dict_get(&map, key), key + strlen("room-"));
    }
    ck_assert_ptr_null(dict_find(&map, "room-1000"));
}

TEST(putting_a_key_again_replaces_its_value_even_with_null)
{
    struct dict map = {0};

    dict_put(arena, &map, "lamp", &map);
    dict_put(arena, &map, "lamp", NULL);
    ck_assert_int_eq(map.count, 1);
    ck_assert_ptr_nonnull(dict_find(&map, "lamp"));
    ck_assert_ptr_null(dict_get(&map, "lamp"));
}
