/* Parses the first command of a line. A reading is a match of the command to a line of grammar in
 * which every slot for a thing names something in scope.
 *
 * Each place where the command could end is tried, the furthest first. The rest of the line is not
 * parsed yet, because running the first command may change what it means. */
#ifndef ENGINE_PARSER_PARSE_COMMAND_H
#define ENGINE_PARSER_PARSE_COMMAND_H

#include "engine/parser/noun_phrase.h"

struct reading {
    struct grammar_match match;
    const struct noun_phrase *phrases[THING_SLOT_COUNT];
};

enum parse_error {
    PARSE_OK,
    PARSE_EMPTY,
    PARSE_NO_VERB,     /* no verb begins so */
    PARSE_NO_GRAMMAR,  /* the verb is known, but not with these words around it */
    PARSE_NO_THING,    /* nothing in scope is called so */
    PARSE_NO_PLACE,    /* nor is any room that the player knows of */
    PARSE_BAD_PRONOUN, /* it means nothing yet, or something that has gone */
    PARSE_TOO_MANY,    /* a list, where one thing was wanted */
};

struct parse {
    VEC(struct reading) readings; /* either all complete, or all missing a slot */
    struct range command;
    int rest; /* the first word of the next command */

    /* These say what went wrong, if there are no readings. */
    enum parse_error error;
    struct range culprit;    /* the phrase or the word at fault */
    const struct verb *verb; /* of the match that came closest, or null */
    int stray;               /* the first word in it that means nothing here, or -1 */
};

struct parse reading_parse(struct parser *parser);

/* The match of the first reading; or null if there are no readings, or they are incomplete. */
const struct grammar_match *reading_complete(const struct parse *parse);

/* What the words in a thing's slot name, or null. */
const struct noun_phrase *reading_phrase(struct parser *parser, const struct grammar_match *match,
                                         const struct grammar_part *part);

/* Whether the match is an order and the phrase names only people, of whom it may name several. */
bool reading_addresses_people(const struct grammar_match *match, const struct noun_phrase *phrase);

/* Whether a command could begin at this word. */
bool reading_begins_at(struct parser *parser, int at);

/* Whether this word is a full stop or the like, which no command runs past. */
bool reading_stops_at(struct parser *parser, int at);

#endif
