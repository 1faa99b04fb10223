/* A ledger of the prose that has reached the player, over any number of turns and plays. */
#ifndef ENGINE_ACTION_PROSE_COVERAGE_H
#define ENGINE_ACTION_PROSE_COVERAGE_H

#include "base/dict.h"
#include "engine/lang/run.h"

struct prose;

/* `struct prose_coverage ledger = {.arena = arena};` is empty. */
struct prose_coverage {
    struct arena *arena;
    struct dict printed; /* a set of keys */
    struct dict origins; /* for the key of a settled text, the keys of all that went into it */
};

/* What a place is called in a ledger. It is the same wherever and whenever the code is read. */
const char *prose_coverage_key(struct arena *arena, struct code_place place);

/* Enters a turn's prose, once there can be no more rolling back. */
void prose_coverage_add(struct prose_coverage *coverage, const struct prose *prose);

/* A text has been filled in, to be kept. If it is ever printed, then so are its sources. */
void prose_coverage_derive(struct prose_coverage *coverage, const char *text,
                           const struct code_places *sources);

#endif
