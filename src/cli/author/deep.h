/* `lamplight check --deep`: prints what searching a game has found. */
#ifndef CLI_AUTHOR_DEEP_H
#define CLI_AUTHOR_DEEP_H

#include "cli/author/search.h"

/* False if any of the story's code was found to be faulty. */
bool deep_check(struct arena *arena, const char *game, struct package *package,
                struct solver_options options);

#endif
