/* Parts of speech for English words: just enough to pick the nouns out of a description. */
#ifndef COMPILER_LINT_WORD_CLASSES_H
#define COMPILER_LINT_WORD_CLASSES_H

#include "compiler/yaml/diagnostics.h"

/* A word may be in several classes. english-words.txt describes each. */
enum word_class {
    CLASS_DETERMINER = 1 << 0,
    CLASS_SINGULAR = 1 << 1, /* a determiner after which a word in -s must be a verb */
    CLASS_DENYING = 1 << 2,
    CLASS_PREPOSITION = 1 << 3,
    CLASS_JOINING = 1 << 4,
    CLASS_GRAMMAR = 1 << 5, /* any other word that is never part of a name */
    CLASS_VERB = 1 << 6,
    CLASS_PARTICIPLE = 1 << 7,
    CLASS_ADJECTIVE = 1 << 8,
    CLASS_MATERIAL = 1 << 9,
    CLASS_COLLECTIVE = 1 << 10,
    CLASS_INTANGIBLE = 1 << 11, /* a noun that no player expects to examine */
    CLASS_TANGIBLE = 1 << 12,
    CLASS_ENDS_IN_S = 1 << 13, /* a plural, or else a verb */
    CLASS_COMPARING = 1 << 14,
    CLASS_OTHER_TIME = 1 << 15,
};

/* Returns the table of known words, for word_classes_of(). */
struct dict word_classes_make(struct diag_log *diag);

/* The classes of a folded word, as bits. None means that it is probably a noun. */
unsigned word_classes_of(const struct dict *classes, const char *word);

#endif
