/* Why a command has no reading. */
#ifndef ENGINE_PARSER_PARSE_ERROR_H
#define ENGINE_PARSER_PARSE_ERROR_H

#include "engine/parser/reading.h"

/* Finds the split of parse->command that came closest, and says what was wrong with it. */
void parse_error_find(struct parser *parser, const struct grammar_matches *matches,
                      struct parse *parse);

bool parser_is_preposition(const struct parser *parser, int at);

#endif
