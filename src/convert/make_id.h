/* Makes unique ids for rooms and things from their names. */
#ifndef CONVERT_MAKE_ID_H
#define CONVERT_MAKE_ID_H

#include "base/dict.h"
#include "base/text.h"

/* Those given so far. `struct ids ids = {.arena = arena};` has none. */
struct ids {
    struct arena *arena;
    struct dict taken;
};

/* A new id, which is not a reserved word: "Cook's Café" gives cooks_cafe. If the name is empty or
 * begins with a digit, `noun`, such as "room", goes first. If the id is taken, `number` is added;
 * that should be one which does not change when the imported file is edited. */
const char *make_id(struct ids *ids, const char *name, const char *noun, int number);

#endif
