/* Makes up commands from the grammar of a built game, so that a new verb is played with no work. */
#ifndef TESTS_RANDOM_COMMANDS_H
#define TESTS_RANDOM_COMMANDS_H

#include "observed_play.h"

struct command_source {
    uint64_t dice;
    struct verbs verbs;    /* all of the library's */
    struct verbs changers; /* those that seem to change the world */
    int next_verb;         /* some commands take the verbs in turn, so that none is missed */

    /* For the command that is being made. */
    struct observed_play *play;
    struct thing *actor;
    struct things scope;
};

struct command_source commands_open(struct arena *arena, struct observed_play *play);

/* The commands that follow depend only on this and on the play. */
void commands_seed(struct command_source *source, int seed);

/* A fragment that takes the player to any room, with a few people and things from the others. */
const char *commands_opening(struct command_source *source, int index);

/* A line for the play as it stands, which lasts until the play is next stored. */
const char *commands_next(struct command_source *source);

#endif
