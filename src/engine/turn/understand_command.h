/* Works out what the first command of a line asks an actor to do. It is parsed; repaired if it
 * has no complete reading (repair_command.h); and then one reading and its things are chosen
 * (choose_reading.h). A game with two-word grammar tries that as well, and repairs nothing.
 * Changes nothing in the world. */
#ifndef ENGINE_TURN_UNDERSTAND_COMMAND_H
#define ENGINE_TURN_UNDERSTAND_COMMAND_H

#include "engine/turn/choose_reading.h"

struct understanding {
    struct parser *parser; /* for the line as repaired; null if parsing ran out of fuel */
    struct parse parse;
    bool repaired; /* the player should be shown what was understood */
    bool guessed;  /* at a typo, or at the noun of a `drastic` verb, so it may not end the story */

    /* If the parse has readings. */
    struct decision decision;
    const char *command, *rest; /* this command, and the rest of the line or null */

    /* If it has none. */
    bool scenery;               /* the unknown words are in the prose: see implied_scenery.h */
    struct strings suggestions; /* lines that might have been meant */
};

struct understanding understand(struct turn_context *ctx, struct thing *actor, const char *line);

/* Whether a line begins with a complete command as it stands, other than by a loose phrasing. */
bool is_plain_command(struct parser *parser);

#endif
