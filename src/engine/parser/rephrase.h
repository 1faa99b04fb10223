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

/* "take knife bucket hammer" is "take knife, bucket, hammer". The range is of words that name
 * nothing together. Each item must end in a noun for a thing. Two items could as well be one name
 * that is not here, as "door key" is; so they must be portable, apart, and called by their names.
 */
const char *rephrase_list(struct parser *parser, struct range range);

/* How often a command says that it is to be done, as in "knock twice" or "hit it 3 more times"; or
 * -1. `words` is set to those that say so. */
int rephrase_count(struct parser *parser, struct range command, struct range *words);

#endif
