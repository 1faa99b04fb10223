/* A play's state as it is stored. A delta is a row that says how one thing differs from its
 * definition in the game. Only world/ knows what is in a row's body. */
#ifndef ENGINE_WORLD_DELTA_H
#define ENGINE_WORLD_DELTA_H

#include "base/text.h"

struct delta {
    const char *id, *body;
};

struct deltas {
    VEC_OF(struct delta);
};

/* Where one play's rows come from. A zeroed one has none: it is a play that has not begun. */
struct delta_source {
    void *context;
    struct deltas (*zone)(void *context, struct arena *arena, const char *zone);
    const char *(*row)(void *context, struct arena *arena, const char *zone, const char *id);
};

/* One row, before and after a turn. Null is no row. */
struct change {
    const char *zone, *id, *before, *after;
};

struct changes {
    VEC_OF(struct change);
};

#endif
