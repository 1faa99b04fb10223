/* Other ways to put a command whose words are right, but not their order, spaces or commas. */
#ifndef ENGINE_PARSER_REPHRASE_H
#define ENGINE_PARSER_REPHRASE_H

#include "engine/parser/reading.h"

/* Each gives the whole line, or null if the command has no such fault. */

/* "Sam follow me" is "Sam, follow me". */
const char *rephrase_address(struct parser *parser, struct range command);

/* "put all in the box except the hat" is "put all except the hat in the box". */
const char *rephrase_exception(struct parser *parser, struct range command);

/* "take hour glass" is "take hourglass". */
const char *rephrase_compound(struct parser *parser, struct range command);

#endif
