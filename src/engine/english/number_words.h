/* Reads a number that a player has written in digits or in words. */
#ifndef ENGINE_ENGLISH_NUMBER_WORDS_H
#define ENGINE_ENGLISH_NUMBER_WORDS_H

#include "engine/game/tokenizer.h"

/* Reads the longest number that the words begin with, such as "-3", "1,200", "minus three" or "a
 * hundred and forty-two", in fixed point. Returns how many words it takes, or 0 if there is none.
 */
int number_words_read(const struct word *words, int count, int64_t *number);

#endif
