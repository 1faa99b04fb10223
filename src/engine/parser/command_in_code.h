/* Parses commands as authors write them, in a frame's `match` and in try(). They use the game's own
 * grammar, but each slot holds one id, role or variable in place of a noun phrase. */
#ifndef ENGINE_PARSER_COMMAND_IN_CODE_H
#define ENGINE_PARSER_COMMAND_IN_CODE_H

#include "engine/game/game.h"

struct author_command {
    const char *verb;

    /* Null for a slot that is left out or holds `anything`. Otherwise a name; or a direction's own
     * name, a number as written, or the words of a text, folded. */
    const char *slots[SLOT_COUNT];
};

struct author_commands {
    VEC_OF(struct author_command);
    long steps; /* of fuel that finding them took */
};

/* Says whether a word is a name that can stand in this slot. */
struct slot_names {
    void *context;
    bool (*fits)(void *context, enum role slot, const char *word);
};

/* The one best reading of the command; or, if it stops short ("put self"), one for each verb that
 * it could begin. If there is none, *stray is the word that is not a name, or null where the
 * grammar is what does not fit. */
struct author_commands command_in_code_read(struct arena *arena, struct game *game,
                                            const char *command, const struct slot_names *names,
                                            const char **stray);

#endif
