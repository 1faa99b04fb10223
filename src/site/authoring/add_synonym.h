/* Adds a synonym to a draft. Synonyms go in a file of their own, synonyms.yaml, which extends the
 * verbs and things that are defined elsewhere. */
#ifndef SITE_AUTHORING_ADD_SYNONYM_H
#define SITE_AUTHORING_ADD_SYNONYM_H

#include "site/authoring/draft.h"

/* Makes `word` another word for `verb` or, if that is null, for `thing`. Does nothing if the file
 * has it already. If the draft would no longer build, restores the file and raises FAULT_INPUT. */
void synonym_add(const struct draft *draft, const char *word, const char *verb, const char *thing);

#endif
