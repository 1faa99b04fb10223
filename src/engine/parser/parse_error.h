/* Works out why a command has no reading. */
#ifndef ENGINE_PARSER_PARSE_ERROR_H
#define ENGINE_PARSER_PARSE_ERROR_H

#include "engine/parser/parse_command.h"

/* Finds the match of parse->command that came closest to a reading, and sets parse->error, culprit
 * and stray to say what was wrong with it. */
void parse_error_find(struct parser *parser, const struct grammar_matches *matches,
                      struct parse *parse);

#endif
