/* The vocabulary of two-word games: the story's `words`, and the verbs that take a WORD. As in
 * Scott Adams games, only the first few letters of a word may count. */
#ifndef ENGINE_GAME_TWO_WORD_VOCABULARY_H
#define ENGINE_GAME_TWO_WORD_VOCABULARY_H

#include "engine/game/verb_def.h"

/* A word's stem is its first `length` characters, folded. A length of 0 keeps them all. */
const char *two_word_stem(struct arena *arena, const char *word, int length);

/* The key under which a written word is filed: its stem, or all of it if it has an underscore. */
const char *two_word_key(struct arena *arena, const char *word, int length);

/* Whether the story has no `words`. */
bool two_word_is_unused(struct game *game);

/* The name of the entry in `words` that answers to a typed word, or null. The entry marked
 * `default` answers to "". */
const char *two_word_entry(struct arena *arena, struct game *game, const char *typed);

/* The verb whose two-word line begins with a typed word, or null. */
const struct verb *two_word_verb(struct arena *arena, struct game *game, const char *typed);

#endif
