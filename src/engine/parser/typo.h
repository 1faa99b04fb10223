/* Guesses what a misspelt word was meant to be. */
#ifndef ENGINE_PARSER_TYPO_H
#define ENGINE_PARSER_TYPO_H

#include "engine/parser/parse_command.h"

struct typo {
    int at;                 /* the first word that could be a typo, or -1 */
    struct strings guesses; /* the likeliest, all equally so */
    bool doubtful;          /* it is a short verb with one letter changed, so may be no typo */
};

/* Guesses come only from the verbs that are not secret, what is in scope and the rooms that are
 * known, so they reveal nothing. A guess may be two words, where a space was left out. */
struct typo typo_find(struct parser *parser, struct range command);

/* Whether one word is most likely a slip of the fingers for another, with nothing else to go by. */
bool typo_is_likely(struct arena *arena, const char *typed, const char *word);

/* Whether it is a common English word, or a form of one. Those are never corrected, so BAKE is not
 * taken for TAKE. */
bool typo_is_english(struct arena *arena, const char *word);

#endif
