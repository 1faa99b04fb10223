/* Makes IFIDs: the identifiers, defined by the Treaty of Babel, that a story keeps through all its
 * releases. */
#ifndef CONVERT_IFID_H
#define CONVERT_IFID_H

#include "base/text.h"

/* A random UUID, in capitals. */
const char *ifid_fresh(struct arena *arena);

#endif
