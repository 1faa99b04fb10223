/* The readings of a line's first command.
 *
 * Every place where the command could end is tried, the furthest first, with every line of grammar
 * and every split of it. A reading survives if each of its slots names something in scope. The
 * rest of the line is left alone, because the first command may change what it means. */
#ifndef ENGINE_PARSER_READING_H
#define ENGINE_PARSER_READING_H

#include "engine/parser/noun_phrase.h"

struct reading {
    struct split split;
    const struct phrase *phrases[THING_SLOT_COUNT];
};

enum trouble {
    TROUBLE_NONE,
    TROUBLE_EMPTY,
    TROUBLE_VERB,     /* no verb begins so */
    TROUBLE_SHAPE,    /* the verb is known, but not with these words around it */
    TROUBLE_THING,    /* nothing in scope is called so */
    TROUBLE_PLACE,    /* nor is any room that the player knows of */
    TROUBLE_PRONOUN,  /* it means nothing yet, or something that has gone */
    TROUBLE_TOO_MANY, /* a list, where one thing was wanted */
};

struct parse {
    struct {
        VEC_OF(struct reading);
    } readings; /* all whole, or else all short of a slot */
    struct range command;
    int rest; /* the first word of the next command */

    /* With no readings. */
    enum trouble trouble;
    struct range culprit; /* the phrase or the word at fault */
    int stray;            /* the first word in it that means nothing here, or -1 */
};

struct parse reading_parse(struct parser *parser);

/* The split of its first reading; or null, if it has none or they lack a slot. */
const struct split *reading_whole(const struct parse *parse);

/* What the words in a thing's slot name, or null. */
const struct phrase *reading_phrase(struct parser *parser, const struct split *split,
                                    const struct grammar_part *part);

/* Whether a command could begin at this word. */
bool reading_begins_at(struct parser *parser, int at);

#endif
