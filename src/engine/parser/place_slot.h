/* The PLACE slot: somewhere that the player knows of, wherever it is. */
#ifndef ENGINE_PARSER_PLACE_SLOT_H
#define ENGINE_PARSER_PLACE_SLOT_H

#include "engine/parser/noun_phrase.h"

/* The nearest known room with exactly that name, or else the nearest that answers to it; or null.
 * This is all that PLACE means in a story's own grammar. */
const struct noun_phrase *place_slot_read_room(struct parser *parser, struct range range);

/* PLACE in the library's grammar, which is the first of these that there is:
 * 1. such a room, or a `familiar` one;
 * 2. a person or a thing, other than scenery, that was seen elsewhere or is `familiar`;
 * 3. the one exit that the room's description ties to the words, or to another name
 *    of the view that they name. Its group then has a `direction`,
 *    and names the room that the player is in;
 * 4. scenery that was seen elsewhere;
 * 5. a room beside a visited one, whose description names it or whose exit to it is plain;
 * 6. a known room with a word that begins so, as "churchyard" does for "church";
 * 7. the room beyond an exit that the description of a visited room nearby ties to the words.
 * Only the first is given for words that name something near at hand. Words such as "Sam in the
 * garden" stand for their first part if that is known, and otherwise for their second. */
const struct noun_phrase *place_slot_read(struct parser *parser, struct range range);

/* The exits that the room's description ties to the words. */
struct strings place_slot_ways(struct parser *parser, struct range range);

/* Whether any of the things that some words name is near at hand. A backdrop is not, nor is a thing
 * sensed from afar; and "tower" does not count as naming the tower key. */
bool place_slot_is_at_hand(struct parser *parser, const struct things *things, struct range range);

/* Whether the room's description has the words in it. */
bool place_slot_is_described(struct parser *parser, struct range range);

/* The words by which the known rooms can be called. */
struct strings place_slot_words(struct parser *parser);

#endif
