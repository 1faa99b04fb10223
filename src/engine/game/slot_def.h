/* Named slots: ways to type a value, which a line of grammar uses as NUMBER:name or TEXT:name. */
#ifndef ENGINE_GAME_SLOT_DEF_H
#define ENGINE_GAME_SLOT_DEF_H

#include "engine/game/game.h"
#include "engine/game/grammar.h"

/* One way to type the slot. Its `value` takes the values of the line's own slots, in order. */
struct slot_form {
    struct grammar_line line;
    struct code *value;   /* if null, it is that of the line's first slot, or else `spelling` */
    const char *spelling; /* the first way to type the first line that shares this value */
};

struct slot_def {
    VEC_OF(struct slot_form);
};

/* The names that a form's `value` has for those values. */
struct strings slot_def_parameters(void);

/* Raises FAULT_DAMAGED if the game lacks it. */
const struct slot_def *slot_def_named(struct game *game, const char *name);

#endif
