/* `lamplight test --unprinted`: finds the passages of a game's prose that no test printed. */
#ifndef CLI_AUTHOR_TEST_COVERAGE_H
#define CLI_AUTHOR_TEST_COVERAGE_H

#include "compiler/compile.h"
#include "compiler/lint/prose_index.h"
#include "engine/action/prose_coverage.h"

struct test_coverage {
    const char *game;
    struct compile_hook hook; /* give this to the compiler, to fill in `passages` */
    struct prose_index passages;
    struct prose_coverage printed; /* give this to every turn */
};

struct test_coverage *coverage_start(struct arena *arena, const char *game);

/* Prints a line for each passage that was never printed, and then a count. */
void coverage_list(const struct test_coverage *coverage);

#endif
