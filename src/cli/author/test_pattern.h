/* What a transcript test looks for in a reply: plain text, or a regular expression. */
#ifndef CLI_AUTHOR_TEST_PATTERN_H
#define CLI_AUTHOR_TEST_PATTERN_H

#include "base/text.h"

/* A regular expression is POSIX extended, with \b, \d, \s, \w and their capitals as in Python. */
struct test_pattern {
    const char *text;
    bool regular;
};

/* Null, or what is wrong with it. */
const char *pattern_fault(struct arena *arena, struct test_pattern pattern);

/* How often a sound pattern occurs, without overlapping. No match spans two lines. */
int pattern_count(struct arena *arena, struct test_pattern pattern, const char *text);

#endif
