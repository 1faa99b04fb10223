/* Picks the noun phrases out of a piece of prose. */
#ifndef COMPILER_LINT_FIND_NOUNS_H
#define COMPILER_LINT_FIND_NOUNS_H

#include "base/dict.h"
#include "base/text.h"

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

/* The things that a template mentions and a player might try to examine. Whatever is in braces or
 * in a link is skipped. When in doubt, it leaves a word out. */
struct prose_nouns find_nouns(struct arena *arena, const struct dict *classes,
                              const char *template);

/* A template's own words, at the same offsets, with full stops in place of its braces and links. */
const char *prose_of_template(struct arena *arena, const char *template);

#endif
