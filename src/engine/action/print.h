/* From templates to sayings. */
#ifndef ENGINE_ACTION_PRINT_H
#define ENGINE_ACTION_PRINT_H

#include "engine/action/turn_context.h"

/* Fills in a text as things stand now. */
struct printout print_render(struct turn_context *ctx, struct value text, enum span_kind voice);

bool print_is_witnessed(struct turn_context *ctx);

/* Adds a text to the prose, if the player is there to see what the actor does. */
void print_text(struct turn_context *ctx, struct value text, enum span_kind voice,
                enum report_style style);

/* Puts a picture or a recording in the text that is being printed; or, if none is, in the prose, as
 * print_text() would. */
void print_media(struct turn_context *ctx, struct prose_part part);

/* The voice of the action under way: the story's, or an aside for a meta verb. */
enum span_kind print_voice(const struct turn_context *ctx);

/* Says one of the library's messages. `arguments` must be as many as it takes. */
void print_message(struct turn_context *ctx, enum span_kind voice, const char *name,
                   const struct value *arguments);

/* Says a message that takes one value, as an aside, ahead of the saying at `first`. */
void print_preface(struct turn_context *ctx, int first, const char *name, struct value argument);

/* A value fit to be stored: its texts are filled in now, and keep their links unless `plain`. */
struct value print_expand(struct turn_context *ctx, struct value value, bool plain);

/* The same, for a value that code goes on to use. A `{one of}` in it then decides more than
 * wording, and so counts as a use of the dice. */
struct value print_expand_for_code(struct turn_context *ctx, struct value value, bool plain);

/* For the host's table. */
void print_words(struct run *run, const char *words);
void print_verb(struct run *run, const char *verb);
void print_mention(struct run *run, const char *how, struct value value);
void print_link(struct run *run, const char *words, struct value target);
int print_choose(struct run *run, int count);

#endif
