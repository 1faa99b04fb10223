/* Adding a synonym to a draft, in a file that is the studio's own. */
#ifndef SITE_AUTHORING_ADD_SYNONYM_H
#define SITE_AUTHORING_ADD_SYNONYM_H

#include "site/authoring/draft.h"

/* Another word for a verb or, if that is null, for a thing. Does nothing if the file has it
 * already. Raises FAULT_INPUT, with the draft as it was, unless that would still build. */
void synonym_add(const struct draft *draft, const char *word, const char *verb, const char *thing);

#endif
