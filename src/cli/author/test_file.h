/* Parses a file of transcript tests. The syntax is RegTest's with some additions, and is
 * described in docs/writing/testing.md. */
#ifndef CLI_AUTHOR_TEST_FILE_H
#define CLI_AUTHOR_TEST_FILE_H

#include "cli/author/test_pattern.h"
#include "site/play/play.h"

enum step_kind {
    STEP_COMMAND, /* > text */
    STEP_INCLUDE, /* >{include} text */

    /* The rest are checks, on the reply to the last command, or on the opening. */
    STEP_PATTERN, /* text, or /text, at least `number` times */
    STEP_ASSERT,  /* {assert} text */
    STEP_OUTCOME, /* {outcome} text */
    STEP_CHOICES, /* {choices} number */
};

struct test_step {
    enum step_kind kind;
    int line, column;
    const char *written; /* the whole line */

    const char *text;
    int number;
    bool is_regex; /* the text is a regular expression */
    bool typed;    /* >{typed}: a command that is never a fragment */
    bool inverted; /* ! or {invert} */
    bool vital;    /* {vital}: if it fails, the test goes no further */
    struct test_case *included;
};

struct test_steps {
    VEC_OF(struct test_step);
};

/* What `**` lines say. Those before the first test hold for every test. */
struct test_settings {
    const char *game; /* its path, relative to the current folder */
    int game_line;
    struct play_options options;
    struct test_steps precommands;
};

struct test_case {
    const char *name;
    int line;
    bool hidden; /* it runs only where it is included */
    struct test_settings settings;
    struct test_steps steps;
    enum { INCLUDES_UNSEEN, INCLUDES_OPEN, INCLUDES_DONE } includes; /* for finding cycles */
};

struct test_file {
    const char *path;
    VEC_OF(struct test_case);
};

/* Prints all that is wrong with the file to standard error, and returns true if nothing is. */
bool test_file_read(struct arena *arena, const char *path, struct test_file *tests);

#endif
