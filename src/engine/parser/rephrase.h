/* Rewrites a command that has the right words, but the wrong order, spaces or commas. */
#ifndef ENGINE_PARSER_REPHRASE_H
#define ENGINE_PARSER_REPHRASE_H

#include "engine/parser/parse_command.h"

/* Each returns the whole line as rewritten, or null if the command does not have that mistake. */

/* "Sam follow me" is "Sam, follow me". */
const char *rephrase_address(struct parser *parser, struct range command);

/* "put all in the box except the hat" is "put all except the hat in the box". */
const char *rephrase_exception(struct parser *parser, struct range command);

/* "take hour glass" is "take hourglass". */
const char *rephrase_compound(struct parser *parser, struct range command);

#endif
