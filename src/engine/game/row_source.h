/* The interface through which a game's definitions are read, from a game file or from memory.
 *
 * A built game is a set of JSON rows. A row source returns them by key, never by scanning, and
 * knows nothing of what is in them. src/compiler writes the rows, this folder reads them, and
 * schema/built.md describes each one. */
#ifndef ENGINE_GAME_ROW_SOURCE_H
#define ENGINE_GAME_ROW_SOURCE_H

#include "base/text.h"

/* These numbers are stored in game files. */
enum thing_type { THING_PLAIN = 0, THING_ROOM = 1, THING_PERSON = 2, THING_KIND = 3 };

struct thing_row {
    const char *zone; /* the zone in which it starts */
    const char *id;
    enum thing_type type;
    const char *body;
};

struct thing_rows {
    VEC_OF(struct thing_row);
};

/* What these return lasts at least as long as `arena`. They raise a fault if they cannot read. */
struct row_source {
    void *context;

    /* The body of a row that is not a thing, or null. */
    const char *(*row)(void *context, struct arena *arena, const char *section, const char *key);
    bool (*thing)(void *context, struct arena *arena, const char *id, struct thing_row *row);
    struct thing_rows (*zone)(void *context, struct arena *arena, const char *zone);
};

#endif
