/* What `solve` and `check --deep` share: their options, and the line that gives the result. */
#ifndef CLI_AUTHOR_SOLVER_OPTIONS_H
#define CLI_AUTHOR_SOLVER_OPTIONS_H

#include "cli/cli.h"
#include "solver/solver.h"

#define SOLVER_OPTIONS                                                                             \
    {"--seconds", "N", "Search for at most N seconds. By default, 60.", false},                    \
        {"--memory", "N", "Use at most N MiB for the search. By default, 1024.", false},           \
        {"--roll", "N", "Make every chance(p) true exactly when N < p.", false},                   \
        {"--seed", "N", "Seed the dice, as for `play`. By default, 1.", false},                    \
    {                                                                                              \
        "--ending", "WORD", "Count this ending as the win. By default, won.", false                \
    }

/* Reads those options. The solver will report its progress on standard error. */
struct solver_options cli_solver_options(const struct call *call);

/* One line that begins "won", "cannot be won" or "no answer in the time given". */
const char *cli_solver_verdict(struct arena *arena, const struct solution *solution,
                               const struct solver_options *options);

#endif
