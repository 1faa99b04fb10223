/* Doing what was understood, for the player or for someone under orders. */
#ifndef ENGINE_TURN_RUN_COMMAND_H
#define ENGINE_TURN_RUN_COMMAND_H

#include "engine/turn/choose_reading.h"

/* Does the action for each of its nouns, and notes what pronouns now mean. One refusal does not
 * spoil the rest of a list. */
struct tally {
    int done, refused;
};
struct tally obey(struct stage *stage, const struct choice *choice);

/* The line to go on with after a reword(): its words, and then the rest. */
const char *obey_reworded(struct stage *stage, const struct detour *detour, const char *rest);

/* No line is reworded more often than this. */
enum { MOST_REWORDINGS = 400 };

#endif
