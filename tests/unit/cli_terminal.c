/* Wrapping text for a terminal. */
#include "unit.h"

#include "cli/terminal.h"

static const char *const wrappings[][2] = {
    {"one two three four", "one two\nthree\nfour"},
    {"exactly ok", "exactly\nok"},
    {"a unbreakable b", "a\nunbreakable\nb"},
    {"one\n\ntwo six", "one\n\ntwo six"},
    {"été été x", "été été\nx"},
    {"灯灯 灯灯", "灯灯\n灯灯"},
    {"a\x1B[2Jb\a", "a[2Jb"},
};

TEST_EACH(prose_is_wrapped_by_columns, wrappings)
{
    ck_assert_str_eq(terminal_wrap(arena, wrappings[row][0], 7), wrappings[row][1]);
}
