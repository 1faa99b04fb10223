/* The lists of English words in english-words.txt, which the checker consults. */
#ifndef COMPILER_WORD_LISTS_H
#define COMPILER_WORD_LISTS_H

#include "compiler/yaml/diagnostics.h"

/* Whether a word, in small letters, is in the named list. The file is read on the first call, and
 * kept with the notes. */
bool word_lists_have(struct diag_log *diag, const char *list, const char *word);

#endif
