/* From the first command in some words to what an actor should do about it. Changes nothing. */
#ifndef ENGINE_TURN_UNDERSTAND_COMMAND_H
#define ENGINE_TURN_UNDERSTAND_COMMAND_H

#include "engine/turn/choose_reading.h"

struct understanding {
    struct parser *parser; /* over the line as repaired; null if it had too many readings */
    struct parse parse;
    bool repaired;
    bool guessed; /* at a typo, or at what a drastic verb was for: it must not end the story */

    /* If the parse has readings. */
    struct decision choice;
    const char *command, *rest; /* the line, in two; the rest may be null */

    /* If it has none. */
    bool scenery;               /* the words at fault are in the prose */
    struct strings suggestions; /* lines that might have been meant */
};

struct understanding understand(struct turn_context *ctx, struct thing *actor, const char *line);

#endif
