/* A verb's `may_mean`: its chance to take a typed command in another sense, as OPEN LETTER is READ
 * LETTER. It is a matter of understanding and not of acting, so it is not run for a step, for
 * try() or by the solver, and it gives way to a story that has its own idea of the command. */
#ifndef ENGINE_TURN_OTHER_SENSE_H
#define ENGINE_TURN_OTHER_SENSE_H

#include "engine/turn/choose_reading.h"

/* Whether a frame that names the action's verb applies to it. `slots` has a bit for each slot whose
 * thing the frame must name too. */
bool action_is_framed(struct turn_context *ctx, struct action action, unsigned slots);

/* Runs the verb's `may_mean`, if it applies. True if that has reworded the command or declined it,
 * so that the action is not to be performed. Nothing else that it does is kept. */
bool other_sense_taken(struct turn_context *ctx, const struct decision *decision);

#endif
