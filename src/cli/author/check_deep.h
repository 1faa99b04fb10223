/* `lamplight check --deep`: prints what searching a game has found. */
#ifndef CLI_AUTHOR_CHECK_DEEP_H
#define CLI_AUTHOR_CHECK_DEEP_H

#include "cli/author/solver_options.h"

/* False if any of the story's code was found to be faulty. */
bool check_deep(struct arena *arena, const char *game, struct package *package,
                struct solver_options options);

#endif
