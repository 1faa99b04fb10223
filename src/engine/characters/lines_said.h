/* The last few lines that a person has said to the player, which are stored on the person. */
#ifndef ENGINE_CHARACTERS_LINES_SAID_H
#define ENGINE_CHARACTERS_LINES_SAID_H

#include "engine/action/turn_context.h"

/* Adds a line, in plain text. Returns false if it is among them already. */
bool lines_said_add(struct turn_context *ctx, struct thing *person, const char *line);

/* The latest sentence of theirs that mentions what is asked about; or null. Of the words asked,
 * those that the story's `speech` makes light are ignored. */
const char *lines_said_find(struct turn_context *ctx, struct thing *person, const char *asked);

#endif
