/* Reads a whole number that a player has written in digits or in words. */
#ifndef ENGINE_ENGLISH_NUMBER_WORDS_H
#define ENGINE_ENGLISH_NUMBER_WORDS_H

#include "base/text.h"

/* Whether all the text is one number, such as "-3", "1,200", "minus three" or "a hundred and
 * forty-two". The result is not in fixed point. */
bool read_whole_number(struct arena *arena, const char *text, int64_t *whole);

#endif
