/* A generated story of any size whose rooms are all alike: a square grid, with six things in
 * each room. The player starts in the middle. */
#ifndef TESTS_BENCH_GRID_H
#define TESTS_BENCH_GRID_H

#include "engine/game/package.h"

enum { GRID_THINGS_IN_A_ROOM = 6 };

/* The side must be at least 7, so that the tour never meets an edge. The people are idle, and out
 * of its way. */
struct package grid_build(struct arena *arena, int side, int people);

/* Commands that all succeed, and end with everything where it began. */
enum { GRID_TOUR_LENGTH = 12 };
extern const char *const grid_tour[GRID_TOUR_LENGTH];

#endif
