/* Parses the commands of two-word games, such as Scott Adams's: a verb, and a word that need not be
 * the name of any thing. */
#ifndef ENGINE_PARSER_TWO_WORDS_H
#define ENGINE_PARSER_TWO_WORDS_H

#include "engine/parser/match_names.h"

struct two_words {
    const struct verb *verb;
    bool spelt_out;        /* the verb was typed just as its grammar has it */
    const char *word;      /* the name of an entry in the story's `words`, or null */
    const char *direction; /* the same, if it is also the name of a direction */
    const char *typed;     /* the word as it was typed, known or not; or null */

    const char *command, *rest; /* the line, in two; the rest may be null */
};

/* Reads a line's first command. False if that does not begin with such a verb. */
bool two_words_read(struct parser *parser, struct two_words *result);

#endif
