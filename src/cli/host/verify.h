/* The checks of `lamplight verify`, which a restore makes too. */
#ifndef CLI_HOST_VERIFY_H
#define CLI_HOST_VERIFY_H

#include "cli/host/site_folder.h"

/* Prints each fault with its cure, as a fault of `name`, and then a summary. True if none. The
 * game files are those of `original`, which for a site is the store itself. */
bool verify_site(struct store *store, struct store *original, struct arena *arena,
                 const char *name);

#endif
