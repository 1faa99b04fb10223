/* The PLACE slot: a room that the player knows of, wherever it is. */
#ifndef ENGINE_PARSER_PLACE_SLOT_H
#define ENGINE_PARSER_PLACE_SLOT_H

#include "engine/parser/noun_phrase.h"

/* The nearest room with exactly that name, or else the nearest that answers to it; or null. */
const struct noun_phrase *place_slot_read(struct parser *parser, struct range range);

/* The words by which the known rooms can be called. */
struct strings place_slot_words(struct parser *parser);

#endif
