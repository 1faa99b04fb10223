/* Possessives: who is meant by "Mrs Reed's", "reeds" or "her", and which things are theirs. */
#ifndef ENGINE_PARSER_POSSESSIVES_H
#define ENGINE_PARSER_POSSESSIVES_H

#include "engine/parser/match_names.h"

/* Whether the word at an index could end an owner's name: "Reed's", "reeds", "James'". */
bool possessive_ends_at(const struct parser *parser, int at);

/* Those in scope whom the words name as an owner: "my", "her", "the goat's". */
struct things possessive_owners(struct parser *parser, struct range owner);

/* Those of the things that are the named owner's, who need not be in scope. The first of these
 * tests that any of them passes is the one that counts:
 * 1. the owner has it;
 * 2. its own name or prose names the owner, the room's prose calls it theirs, or they had it when
 *    the story began;
 * 3. it is not plainly another's, and the owner is in scope, or owns something else here, or could
 *    be the "her" of "her chair" in the prose. */
struct things possessive_filter(struct parser *parser, struct range owner, struct things things);

/* The same for the pronoun at an index, such as "my" or "her". It keeps what a person whom that
 * fits has; or else whatever is not plainly another's. */
struct things possessive_filter_by_pronoun(struct parser *parser, int at, struct things things);

/* Whether words are an owner and then the name of something in scope, be it theirs or not. */
bool possessive_precedes_name(struct parser *parser, struct range range);

bool possessive_is_pronoun(const struct parser *parser, int at);

#endif
