/* The checks of `lamplight verify`, which a restore makes too. */
#ifndef CLI_HOST_VERIFY_H
#define CLI_HOST_VERIFY_H

#include "cli/host/site_folder.h"

/* Prints each fault as "NAME: error: ..." with its cure, and then a summary. Returns true if
 * there was none. The game files are read from `original`, which differs from `store` only in a
 * restore. */
bool verify_site(struct call *call, struct store *store, struct store *original, const char *name);

#endif
