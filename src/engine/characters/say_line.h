/* A character says a line: it is printed, and those present hear it. */
#ifndef ENGINE_CHARACTERS_SAY_LINE_H
#define ENGINE_CHARACTERS_SAY_LINE_H

#include "engine/action/turn_context.h"

struct utterance {
    struct thing *speaker, *hearer; /* the hearer may be null */
    struct code *words, *direction; /* the line and its stage direction; either may be null */
    const struct strings *keywords; /* what is heard; if there are none, its own words are */
    const char *recording;          /* the name under which the game may have one; or null */
};

/* Prints a line, if the action under way is witnessed, and has the audience hear it. */
void say_line(struct turn_context *ctx, struct utterance utterance);

/* The other people who can see someone, the player among them. */
struct things say_audience(struct turn_context *ctx, struct thing *person);

/* Stores the words under KEY_HEARD on each person in the speaker's audience who has behaviours.
 * They choose their next line by them. */
void say_to_audience(struct turn_context *ctx, struct thing *speaker, const char *words);

/* A template as plain text. Null gives "". */
const char *say_as_text(struct turn_context *ctx, struct code *code, const struct thing *self);

#endif
