/* Questions to the player: "which one?", and "take what?".
 *
 * The question is kept with the play as the line that raised it, with a hole in it. An answer fills
 * the hole, and the line is read again from the start. Asking costs no turn: otherwise the tide
 * could drown a player who was only asked which oar. */
#ifndef ENGINE_TURN_QUESTION_H
#define ENGINE_TURN_QUESTION_H

#include "engine/turn/choose_reading.h"
#include "engine/turn/turn.h"

/* For DECISION_WHICH and DECISION_MISSING. `lead` goes before the line when it is read again. */
void question_ask(struct turn_context *ctx, const struct parser *parser,
                  const struct decision *choice, const char *lead);

/* Lets YES stand for a line that has been suggested. */
void question_confirm(struct turn_context *ctx, const char *line);

/* Closes the open question. Gives the line to play: the old one made whole if this answers it, or
 * else this one. */
const char *question_answer(struct turn_context *ctx, const char *line);

/* Closes it unanswered. */
void question_close(struct turn_context *ctx);

/* Answers to click, if a question is open. */
struct buttons question_buttons(struct turn_context *ctx);

#endif
