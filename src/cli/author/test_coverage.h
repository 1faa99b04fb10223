/* `lamplight test --unprinted`: a game's passages, set against a ledger of what its tests printed.
 */
#ifndef CLI_AUTHOR_TEST_COVERAGE_H
#define CLI_AUTHOR_TEST_COVERAGE_H

#include "engine/action/prose_coverage.h"
#include "compiler/lint/prose_index.h"
#include "compiler/compile.h"

struct unprinted {
    const char *game;
    struct reviewer reviewer; /* to be shown the game, so as to fill in the passages */
    struct passages passages;
    struct ledger ledger; /* to be given to every turn */
};

struct unprinted *unprinted_start(struct arena *arena, const char *game);

/* Prints a line for each passage that the ledger lacks, and then a count. */
void unprinted_list(const struct unprinted *unprinted);

#endif
