/* A character's turn in the player's room. A behaviour is a way of acting, such as sulking or
 * guarding a door, with an ideal state of feelings, lines to say and actions to try. The
 * character:
 *
 * 1. measures their success at their primary goal, which moves their feelings;
 * 2. chooses a behaviour: one that was triggered by something they saw, or else the one whose
 *    ideal is nearest to their feelings;
 * 3. says one of its lines;
 * 4. lets those present react to the behaviour;
 * 5. does whichever of its actions brings the most success. */
#ifndef ENGINE_CHARACTERS_BEHAVIOUR_H
#define ENGINE_CHARACTERS_BEHAVIOUR_H

#include "engine/action/turn_context.h"

/* The action under way must have the person as its actor. */
void behaviour_take_turn(struct turn_context *ctx, struct thing *person);

#endif
