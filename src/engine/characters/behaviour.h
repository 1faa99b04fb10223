/* A character's turn on stage: take stock, choose a behaviour, say a line of it, and do the best of
 * its actions. Only those in the player's room take such turns. */
#ifndef ENGINE_CHARACTERS_BEHAVIOUR_H
#define ENGINE_CHARACTERS_BEHAVIOUR_H

#include "engine/action/turn_context.h"

/* The action under way must have the person as its actor. */
void behave(struct turn_context *ctx, struct thing *person);

/* The name of the behaviour that they last chose, or null. */
const char *behave_current(struct turn_context *ctx, struct thing *person);

#endif
