/* Finding the things that a piece of prose speaks of. */
#ifndef COMPILER_LINT_FIND_NOUNS_H
#define COMPILER_LINT_FIND_NOUNS_H

#include "base/text.h"
#include "compiler/lint/word_classes.h"

/* A noun phrase, less its determiner: "small brass hook". */
struct prose_noun {
    struct strings words; /* folded; the noun is the last */
    const char *contents; /* "ale", for "a jug of ale"; or null */
    int offset;           /* of the noun, in the template */
    bool conditional;     /* it is within an {if} */
};

struct prose_nouns {
    VEC_OF(struct prose_noun);
};

/* What a template mentions that a player might try to examine. What is in braces or in a link is
 * passed over. It would rather miss a noun than offer something that is not one. */
struct prose_nouns find_nouns(struct arena *arena, const struct dict *classes,
                              const char *template);

#endif
