/* Words, as they are compared. Names, grammar and typed lines are all cut up here, in one way. */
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

/* A phrase as its folded words with single spaces between them, and no marks. */
const char *words_key(struct arena *arena, const char *phrase);
const char *words_join(struct arena *arena, const struct word *words, int count);

#endif
