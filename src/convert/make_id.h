/* Ids for rooms and things, made from their names. */
#ifndef CONVERT_MAKE_ID_H
#define CONVERT_MAKE_ID_H

#include "base/dict.h"
#include "base/text.h"

/* Those given so far. `struct ids ids = {.arena = arena};` has none. */
struct ids {
    struct arena *arena;
    struct dict taken;
};

/* A new id, which is not a reserved word: "Cook's Café" gives cooks_cafe. A name that makes no id
 * is helped by the `sort`, such as "room". One that is not free gets the `number` too, which should
 * be one that stays with its owner when the foreign file is edited. */
const char *make_id(struct ids *ids, const char *name, const char *noun, int number);

#endif
