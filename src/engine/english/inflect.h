/* The forms of English words: plurals, verbs that agree, "a" or "an", and small numbers. */
#ifndef ENGINE_ENGLISH_INFLECT_H
#define ENGINE_ENGLISH_INFLECT_H

#include "base/text.h"

/* Of a whole name: "sheet of paper" gives "sheets of paper". */
const char *inflect_plural(struct arena *arena, const char *name);

/* The present tense of a verb, given in either form, for "it" or else for "you" and "they". */
const char *inflect_verb(struct arena *arena, const char *verb, bool third_singular);

/* By sound, not by spelling: an hour, a ukulele, an X-ray, an 8-ball. */
const char *inflect_article(struct arena *arena, const char *name);

/* In words up to twenty, and then in digits. */
const char *inflect_count(struct arena *arena, int count);

/* What "three" and "third" stand for, or -1. */
int inflect_count_of(const char *word);
int inflect_ordinal_of(const char *word);

#endif
