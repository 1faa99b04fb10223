/* Prints templates and the library's messages. The result is not yet English: it is a printout,
 * whose nouns and verbs are worded when the turn is over (english/prose.h). A printout's voice
 * says what kind of paragraph it belongs in: the story, an aside from the program, a heading and
 * so on. */
#ifndef ENGINE_ACTION_PRINT_H
#define ENGINE_ACTION_PRINT_H

#include "engine/action/turn_context.h"

/* Runs a template and returns its printout, which the caller is to add to the prose. Its
 * alternatives move on. */
struct printout print_render(struct turn_context *ctx, struct value text, enum span_kind voice);

/* The same for a text that the player will not see. Its alternatives stay where they are. */
struct printout print_render_for_code(struct turn_context *ctx, struct value text);

/* Whether the player can perceive the action under way. Another person's action must be seen,
 * now or when it began. A thing's rule is also perceived if the thing is within reach, as in the
 * dark. */
bool print_is_witnessed(struct turn_context *ctx);

/* Adds a text to the prose, if the action is witnessed. */
void print_text(struct turn_context *ctx, struct value text, enum span_kind voice,
                enum report_style style);

/* Adds a picture, a recording, a pause or a break to the template that is being printed, or else to
 * the prose. */
void print_media(struct turn_context *ctx, struct prose_part part);

/* Likewise adds a text, in a style of whole paragraphs. */
void print_styled(struct turn_context *ctx, struct value text, const char *styles);

/* The voice of the action under way: the story's, or an aside for a meta verb. */
enum span_kind print_voice(const struct turn_context *ctx);

/* Prints one of the library's MSG_ messages. There must be as many `args` as it takes. */
void print_message(struct turn_context *ctx, enum span_kind voice, const char *name,
                   const struct value *args);

/* The same as an aside, for a message of up to two arguments. Pass NOTHING for the rest. */
void print_aside(struct turn_context *ctx, const char *name, struct value one, struct value two);

/* Prints a message of one argument as an aside, and moves it ahead of the printout at index
 * `first`. */
void print_preface(struct turn_context *ctx, int first, const char *name, struct value argument);

/* Fills in the templates in a text, or in a list of them, so that the value can be stored. Links,
 * styles and pictures are kept unless `plain`. Alternatives stay where they are. */
struct value print_expand(struct turn_context *ctx, struct value value, bool plain);

/* The same for what a character says, which does not follow the narration. Unless `plain`,
 * it is about to be printed, so its alternatives move on if it is witnessed. */
struct value print_expand_speech(struct turn_context *ctx, struct value words, bool plain);

/* The same for a text that the player is sure to be shown, so that its alternatives move on. */
struct value print_expand_shown(struct turn_context *ctx, struct value value, bool plain);

/* A text as a C string, filled in and without links. */
const char *print_plain(struct turn_context *ctx, struct value text);

/* As print_expand(), for a value that code goes on to use. A `{one of}` in it may then affect
 * the game and not just its wording, so it counts as a use of the dice. */
struct value print_expand_for_code(struct turn_context *ctx, struct value value, bool plain);

/* The same with every space kept, for a text that code stores, measures or joins. */
struct value print_expand_exact(struct turn_context *ctx, struct value value, bool plain);

/* The callbacks of `struct run_host`, which a running template calls for each of its parts. */
void print_words(struct run *run, const char *words);
void print_verb(struct run *run, const char *verb);
void print_tensed(struct run *run, const char *word);
void print_mention(struct run *run, const char *how, struct value value);
void print_link(struct run *run, const char *words, struct value target);
int print_choose(struct run *run, int count);
unsigned print_begin_style(struct run *run, const char *styles);
void print_end_style(struct run *run, unsigned outer);

/* Whether so much has been printed that the rest of a line, or of a list of nouns, is left. */
bool print_reply_is_long(const struct turn_context *ctx);

#endif
