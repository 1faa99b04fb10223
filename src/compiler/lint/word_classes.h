/* As much of English as it takes to pick the nouns out of a description. */
#ifndef COMPILER_LINT_WORD_CLASSES_H
#define COMPILER_LINT_WORD_CLASSES_H

#include "base/dict.h"

/* A word may have several. */
enum use {
    USE_DETERMINER = 1 << 0,
    USE_SINGULAR = 1 << 1, /* a determiner after which a word in -s must be a verb */
    USE_DENYING = 1 << 2,
    USE_PREPOSITION = 1 << 3,
    USE_JOINING = 1 << 4,
    USE_GRAMMAR = 1 << 5, /* any other word that is never part of a name */
    USE_VERB = 1 << 6,
    USE_PARTICIPLE = 1 << 7,
    USE_ADJECTIVE = 1 << 8,
    USE_MATERIAL = 1 << 9,
    USE_COLLECTIVE = 1 << 10,
    USE_INTANGIBLE = 1 << 11, /* a noun that no player expects to examine */
    USE_TANGIBLE = 1 << 12,
    USE_ENDS_IN_S = 1 << 13, /* a plural, or else a verb */
    USE_COMPARING = 1 << 14,
    USE_ELSEWHEN = 1 << 15,
};

struct glossary {
    struct map words;
};

struct glossary glossary_make(struct arena *arena);

/* The uses of a folded word, as bits. None means that it is probably a noun. */
unsigned glossary_uses(const struct glossary *glossary, const char *word);

#endif
