/* Moving about in a play's tree of turns. Nothing here writes. */
#ifndef PLAY_TREE_H
#define PLAY_TREE_H

#include "store/store.h"

/* The nearest move on the way from a turn up to the opening, or 0 if there is none. */
int64_t tree_last_move(struct store *store, struct arena *arena, int64_t turn);

/* What must be written to turn the state after one turn into the state after another. Only `after`
 * is filled in. */
struct changes tree_route(struct store *store, struct arena *arena, int64_t from, int64_t to);

/* The state that a route leads to. A state here is every row, as changes from nothing. */
struct changes tree_apply(struct arena *arena, const struct changes *from,
                          const struct changes *route);

/* The patch that leads from one such state to another. */
struct changes tree_difference(struct arena *arena, const struct changes *from,
                               const struct changes *to);

/* The rows of `under` as they would be with the changes written. */
struct delta_source tree_overlay(struct arena *arena, struct delta_source under,
                                 const struct changes *changes);

/* Writes one more row to what tree_overlay() gave. A null body is no row. */
void tree_overlay_row(struct arena *arena, struct delta_source overlay, const char *zone,
                      const char *id, const char *body);

#endif
