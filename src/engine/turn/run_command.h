/* Doing what was understood, for the player or for someone under orders. */
#ifndef ENGINE_TURN_RUN_COMMAND_H
#define ENGINE_TURN_RUN_COMMAND_H

#include "engine/turn/choose_reading.h"

/* Does the action for each of its nouns, and notes what pronouns now mean. One refusal does not
 * spoil the rest of a list. */
struct action_counts {
    int done, refused;
    struct mark before_last; /* where the turn stood when the last noun was reached */
};
struct action_counts run_command(struct turn_context *ctx, const struct decision *choice);

/* The same, but it neither notes pronouns nor says which thing was guessed. */
struct action_counts run_action(struct turn_context *ctx, const struct decision *choice);

/* The line to go on with after a reword(): its words, and then the rest. */
const char *reworded_line(struct turn_context *ctx, const struct command_override *override,
                          const char *rest);

/* No line is reworded more often than this. */
enum { MOST_REWORDINGS = 400 };

#endif
