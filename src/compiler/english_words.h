/* Looks words up in english-words.txt, the lists of English words that the checks use. */
#ifndef COMPILER_ENGLISH_WORDS_H
#define COMPILER_ENGLISH_WORDS_H

#include "compiler/yaml/diagnostics.h"

/* The named list, whose keys are its words. The file is read on the first call, and cached in
 * `diag`. */
const struct dict *english_words(struct diag_log *diag, const char *name);

/* Whether a word, in lower case, is in the named list. */
bool english_words_have(struct diag_log *diag, const char *list, const char *word);

#endif
