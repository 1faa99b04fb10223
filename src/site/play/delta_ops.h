/* Combining and comparing sets of a play's rows, in memory. */
#ifndef SITE_PLAY_DELTA_OPS_H
#define SITE_PLAY_DELTA_OPS_H

#include "engine/world/delta.h"

/* Of several writes to one row, keeps only the last. Only `after` is used and filled in. */
struct changes deltas_merge(struct arena *arena, const struct changes *writes);

/* The state that a route leads to. A state here is every row, as changes from nothing. */
struct changes deltas_apply(struct arena *arena, const struct changes *from,
                            const struct changes *route);

/* The patch that leads from one such state to another. */
struct changes deltas_diff(struct arena *arena, const struct changes *from,
                           const struct changes *to);

/* The rows of `under` as they would be with the changes written. */
struct delta_source deltas_overlay(struct arena *arena, struct delta_source under,
                                   const struct changes *changes);

/* Writes one more row to what deltas_overlay() gave. A null body is no row. */
void deltas_overlay_row(struct arena *arena, struct delta_source overlay, const char *zone,
                        const char *id, const char *body);

#endif
