/* Finds what some words name among the things that the player has seen, and cannot see now. */
#ifndef ENGINE_PARSER_ABSENT_THINGS_H
#define ENGINE_PARSER_ABSENT_THINGS_H

#include "engine/parser/match_names.h"

/* The likeliest of them. The words may be a pronoun or an id. A thing that is neither seen nor
 * `familiar` is never given, nor any to a character under orders. */
struct things absent_things_named(struct parser *parser, struct range range);

#endif
