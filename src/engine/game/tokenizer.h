/* Splits text into words. Names, grammar and typed lines all go through it, so that their words can
 * be compared. */
#ifndef ENGINE_GAME_TOKENIZER_H
#define ENGINE_GAME_TOKENIZER_H

#include "base/text.h"

enum word_kind {
    WORD_PLAIN,  /* letters and digits, with any apostrophes inside them */
    WORD_NUMBER, /* which can also be part of a name */
    WORD_ID,     /* #lamp; the text leaves out the # */
    WORD_MARK,   /* one of , . ; : ! ? " or an opening * */
};

struct word {
    enum word_kind kind;
    const char *text; /* folded */
    int start, end;   /* its bytes in the original */
};

struct words {
    VEC_OF(struct word);
};

/* Hyphens, brackets and stray apostrophes only separate words. "&" is "and". */
struct words tokenize(struct arena *arena, const char *text);

/* Each joins the folded words with single spaces, leaving out the marks. */
const char *words_key(struct arena *arena, const char *phrase);
const char *words_join(struct arena *arena, const struct word *words, int count);

#endif
