/* Reads the words in a named slot, such as "half an hour" in NUMBER:duration, as a value. */
#ifndef ENGINE_PARSER_NAMED_SLOT_H
#define ENGINE_PARSER_NAMED_SLOT_H

#include "engine/parser/grammar_match.h"

/* The value of the first of the slot's forms that fits all the words and does not give `nothing`.
 * It is `nothing` if there is none. A matcher with no `evaluate` gives `true` for a form that has
 * code, and so says only whether the words have the right shape. */
struct value named_slot_read(const struct matcher *matcher, const struct grammar_part *part,
                             struct range range);

/* Ways to type each of the slot's forms, with each of `numbers` wherever one is wanted. */
struct strings named_slot_examples(struct arena *arena, struct game *game, const char *name,
                                   const struct strings *numbers);

#endif
