/* What a word that means nothing here might have been meant to be. */
#ifndef ENGINE_PARSER_TYPO_H
#define ENGINE_PARSER_TYPO_H

#include "engine/parser/reading.h"

struct typo {
    int at;                 /* the first word of the command that could be one, or -1 */
    struct strings guesses; /* the likeliest, all equally so */
    bool doubtful;          /* a short verb with a letter changed, which may as well be made up */
};

/* Guesses come only from the verbs that are not secret, what is in scope and the rooms that are
 * known, so they reveal nothing. A guess may be two words, where a space was left out. */
struct typo typo_find(struct parser *parser, struct range command);

#endif
