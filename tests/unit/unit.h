/* The unit tests: one program, built on Check. Each file is a suite, and each registers itself.
 *
 *     TEST(trimming_drops_spaces)
 *     {
 *         ck_assert_str_eq(text_trim(arena, " lamp "), "lamp");
 *     }
 *
 * `CK_RUN_SUITE=base_text tests/unit/unit` runs one file; CK_FORK=no helps in a debugger. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <check.h>

#include "base/text.h"

/* Empty at the start of each test. */
extern struct arena *const arena;

#define TEST(name) TEST_REPEATED(name, 1)

/* Runs once for each element of an array, with its index in `row`. */
#define TEST_EACH(name, table) TEST_REPEATED(name, COUNT_OF(table))

#define TEST_REPEATED(name, times)                                                                 \
    static void name(int row);                                                                     \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        unit_register(&test, times);                                                               \
    }                                                                                              \
    static void name(__attribute__((unused)) int row)

void unit_register(const TTest *test, int times);

/* Fails the test unless work(context) raises a fault of this kind. Returns its message. */
const char *unit_expect_fault(enum fault_kind kind, void (*work)(void *context), void *context);

/* The text of a file of the project's, by its path from the top. */
const char *unit_source_file(const char *name);

/* The next number from 0 to `count` - 1, in a series that depends only on the first state. */
int unit_random(uint64_t *state, int count);

#define ASSERT_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const char *whole_ = (text);                                                               \
        const char *part_ = (part);                                                                \
        ck_assert_msg(strstr(whole_, part_), "\"%s\" is not in \"%.2000s\"", part_, whole_);       \
    } while (0)

#endif
