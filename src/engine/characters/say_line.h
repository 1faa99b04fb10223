/* Saying a line aloud, and what those in earshot keep of it. */
#ifndef ENGINE_CHARACTERS_SAY_LINE_H
#define ENGINE_CHARACTERS_SAY_LINE_H

#include "engine/action/turn_context.h"

struct utterance {
    struct thing *speaker, *hearer; /* the hearer may be null */
    struct code *words, *direction; /* and so may either of these */
    const struct strings *keywords; /* what it is about; if there are none, its own words */
    const char *recording;          /* the name under which the game may have one; or null */
};

/* Prints it as the action under way would, and has it heard. */
void voice_speak(struct turn_context *ctx, struct utterance utterance);

/* The other people who can see someone, the player among them. */
struct things voice_audience(struct turn_context *ctx, struct thing *person);

/* The words of the last line that a person heard, folded. Only those with behaviours listen. */
void voice_let_hear(struct turn_context *ctx, struct thing *speaker, const char *words);
const char *voice_last_heard(struct turn_context *ctx, struct thing *person);
void voice_forget(struct turn_context *ctx, struct thing *person);

/* A template as plain words, as things stand. */
const char *voice_plain(struct turn_context *ctx, struct code *code, const struct thing *self);

#endif
