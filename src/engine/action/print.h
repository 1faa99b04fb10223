/* From templates to sayings. */
#ifndef ENGINE_ACTION_PRINT_H
#define ENGINE_ACTION_PRINT_H

#include "engine/action/turn_context.h"

/* Fills in a text as things stand now. */
struct saying speech_make(struct stage *stage, struct value text, enum span_kind voice);

bool speech_is_witnessed(struct stage *stage);

/* Adds a text to the prose, if the player is there to see what the actor does. */
void speech_say(struct stage *stage, struct value text, enum span_kind voice, enum manner manner);

/* Puts a picture or a recording in the text that is being printed; or, if none is, in the prose, as
 * speech_say() would. */
void speech_show(struct stage *stage, struct piece piece);

/* The voice of the action under way: the story's, or an aside for a meta verb. */
enum span_kind speech_voice(const struct stage *stage);

/* Says one of the library's messages. `arguments` must be as many as it takes. */
void speech_message(struct stage *stage, enum span_kind voice, const char *name,
                    const struct value *arguments);

/* Says a message that takes one value, as an aside, ahead of the saying at `first`. */
void speech_preface(struct stage *stage, int first, const char *name, struct value argument);

/* A value fit to be stored: its texts are filled in now, and keep their links unless `plain`. */
struct value speech_settle(struct stage *stage, struct value value, bool plain);

/* The same, for a value that code goes on to use. A `{one of}` in it then decides more than
 * wording, and so counts as a use of the dice. */
struct value speech_settle_for_code(struct stage *stage, struct value value, bool plain);

/* For the host's table. */
void speech_print_words(struct run *run, const char *words);
void speech_print_verb(struct run *run, const char *verb);
void speech_print_mention(struct run *run, const char *how, struct value value);
void speech_print_link(struct run *run, const char *words, struct value target);
int speech_choose(struct run *run, int count);

#endif
