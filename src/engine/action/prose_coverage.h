/* A ledger of the prose that has reached the player, over any number of turns and plays. */
#ifndef ENGINE_ACTION_PROSE_COVERAGE_H
#define ENGINE_ACTION_PROSE_COVERAGE_H

#include "base/dict.h"
#include "engine/lang/run.h"

struct prose;

/* `struct ledger ledger = {.arena = arena};` is empty. */
struct ledger {
    struct arena *arena;
    struct map printed; /* a set of keys */
    struct map origins; /* for the key of a settled text, the keys of all that went into it */
};

/* What a place is called in a ledger. It is the same wherever and whenever the code is read. */
const char *ledger_key(struct arena *arena, struct place place);

/* Enters a turn's prose, once there can be no more rolling back. */
void ledger_enter(struct ledger *ledger, const struct prose *prose);

/* A text has been filled in, to be kept. If it is ever printed, then so are its sources. */
void ledger_derive(struct ledger *ledger, const char *text, const struct places *sources);

#endif
