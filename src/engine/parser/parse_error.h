/* Why a command has no reading. */
#ifndef ENGINE_PARSER_PARSE_ERROR_H
#define ENGINE_PARSER_PARSE_ERROR_H

#include "engine/parser/reading.h"

/* Finds the split of parse->command that came closest, and says what was wrong with it. */
void trouble_diagnose(struct parser *parser, const struct splits *splits, struct parse *parse);

bool trouble_is_preposition(const struct parser *parser, int at);

#endif
