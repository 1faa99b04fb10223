/* `lamplight test --unprinted`: a game's passages, set against a ledger of what its tests printed.
 */
#ifndef CLI_AUTHOR_TEST_COVERAGE_H
#define CLI_AUTHOR_TEST_COVERAGE_H

#include "compiler/compile.h"
#include "compiler/lint/prose_index.h"
#include "engine/action/prose_coverage.h"

struct test_coverage {
    const char *game;
    struct compile_hook hook; /* to be shown the game, so as to fill in the passages */
    struct prose_index passages;
    struct prose_coverage coverage; /* to be given to every turn */
};

struct test_coverage *coverage_start(struct arena *arena, const char *game);

/* Prints a line for each passage that the ledger lacks, and then a count. */
void coverage_list(const struct test_coverage *coverage);

#endif
