/* A game's verbs and nouns: which entry each typed word matches, and what the story calls it. */
#ifndef CONVERT_SCOTT_SCOTT_WORDS_H
#define CONVERT_SCOTT_SCOTT_WORDS_H

#include "base/dict.h"
#include "convert/scott/scott_file.h"

/* An entry of the file's list, with the synonyms that follow it. */
struct scott_word {
    int number;
    const char *name;         /* its id in the story; null if no typed word matches it */
    const char *stem;         /* of the entry itself, which is what an item's word must match */
    struct strings spellings; /* written out in full, where we can tell how */
    struct strings letters;   /* that stand for it as a whole command, as "n" does */
    bool blank;               /* it is the noun of a verb that is typed alone */
};

struct scott_list {
    VEC_OF(struct scott_word); /* by number */
    struct dict by_stem;
    struct arena *arena;
    int word_length;
};

struct scott_words {
    struct scott_list verbs, nouns;
};

struct scott_words scott_words_read(struct arena *arena, const struct scott_game *game);

/* Each gives null unless there is such an entry, with a name. */
struct scott_word *scott_word_typed(const struct scott_list *list, const char *typed);
const struct scott_word *scott_word_numbered(const struct scott_list *list, int number);

/* The word by which frames and menus call a verb. */
const char *scott_word_command(struct arena *arena, const struct scott_word *verb);

/* Whether the game takes a command that begins with this word. */
bool scott_words_begin_command(const struct scott_words *words, const char *typed);

#endif
