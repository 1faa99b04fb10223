/* The forms of English words: plurals, verbs that agree, "a" or "an", and small numbers. */
#ifndef ENGINE_ENGLISH_INFLECT_H
#define ENGINE_ENGLISH_INFLECT_H

#include "base/dict.h"
#include "base/text.h"

/* Of a whole name: "sheet of paper" gives "sheets of paper". */
const char *inflect_plural(struct arena *arena, const char *name);

/* The present tense of a verb, given in either form, for "it" or else for "you" and "they". */
const char *inflect_verb(struct arena *arena, const char *verb, bool third_singular);

/* The past of a word as it is printed in the present: "takes" gives "took", "is" gives "was", and
 * "here" gives "there". `own` holds a story's own forms by their plain form, or is null. */
const char *inflect_past(struct arena *arena, const struct dict *own, const char *word);

/* Of a verb in its plain form: "take" gives "taking". */
const char *inflect_ing(struct arena *arena, const char *verb);

/* The form for "I" of a verb that is given as it follows "you", in either tense. */
const char *inflect_for_i(const char *verb);

/* The word, and the plain forms that it may have without an ending such as "s" or "ing". With
 * `past`, "ed" is such an ending too. */
struct strings inflect_plain_forms(struct arena *arena, const char *key, bool past);

/* By sound, not by spelling: an hour, a ukulele, an X-ray, an 8-ball. */
const char *inflect_article(struct arena *arena, const char *name);

/* In words up to twenty, and then in digits. */
const char *inflect_count(struct arena *arena, int count);

/* What "three" and "third" stand for, or -1. */
int inflect_count_of(const char *word);
int inflect_ordinal_of(const char *word);

#endif
