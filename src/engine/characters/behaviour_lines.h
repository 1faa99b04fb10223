/* Choosing what a character says while they behave in some way. */
#ifndef ENGINE_CHARACTERS_BEHAVIOUR_LINES_H
#define ENGINE_CHARACTERS_BEHAVIOUR_LINES_H

#include "engine/action/turn_context.h"
#include "engine/game/character_def.h"

/* The line with most keywords in common with the last one heard, and of those the one that has gone
 * longest unsaid. No line is said two turns running. */
void lines_say_one(struct turn_context *ctx, struct thing *person,
                   const struct behaviour *behaviour);

#endif
