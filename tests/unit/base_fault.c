/* A fault reaches the nearest fault_catch(), with its kind and its message. */
#include "unit.h"

#include "base/utf8.h"

static void raise_with(void *message)
{
    fault_raise(FAULT_INPUT, "%s", (const char *)message);
}

static void finish(void *finished)
{
    *(bool *)finished = true;
}

TEST(work_that_finishes_is_no_fault)
{
    struct fault fault;
    bool finished = false;

    ck_assert(fault_catch(finish, &finished, &fault));
    ck_assert(finished);
}

static void catch_one_then_raise_another(void *unused)
{
    (void)unused;
    const char *inner = unit_expect_fault(FAULT_INPUT, raise_with, text_copy(arena, "inner"));
    fault_raise(FAULT_DAMAGED, "after the %s one", inner);
}

TEST(the_nearest_catcher_gets_the_fault)
{
    ck_assert_str_eq(unit_expect_fault(FAULT_DAMAGED, catch_one_then_raise_another, NULL),
                     "after the inner one");
}

static void catch_and_reraise(void *message)
{
    struct fault fault;

    if (!fault_catch(raise_with, message, &fault))
        fault_reraise(&fault);
}

TEST(a_fault_passed_on_keeps_its_kind_and_message)
{
    ck_assert_str_eq(unit_expect_fault(FAULT_INPUT, catch_and_reraise, text_copy(arena, "jam")),
                     "jam");
}

TEST_REPEATED(a_long_message_is_cut_between_characters, 3)
{
    struct buffer out = {.arena = arena};

    buffer_add_bytes(&out, "ab", (size_t)row);
    for (int i = 0; i < 400; i++)
        buffer_add(&out, "灯");
    const char *message = unit_expect_fault(FAULT_INPUT, raise_with, buffer_text(&out));
    ck_assert_uint_gt(strlen(message), 500);
    ck_assert_uint_eq(utf8_valid_prefix(message, strlen(message)), strlen(message));
}

static void quote_noise(void *context)
{
    fault_raise(FAULT_INPUT, "caf\xc3\xa9 %s", (const char *)context);
}

TEST(a_message_is_text_whatever_it_quotes)
{
    ck_assert_str_eq(unit_expect_fault(FAULT_INPUT, quote_noise, (char *)"a\xff\xc3"),
                     "caf\xc3\xa9 a??");
}
