/* Reads the transcript tests in tests/stories as plain lists of commands, for tests to replay. */
#ifndef TESTS_RECORDED_PLAYS_H
#define TESTS_RECORDED_PLAYS_H

#include "unit.h"

#include "engine/game/package.h"
#include "engine/turn/turn.h"

struct recorded_play {
    struct package *package;
    struct turn_options options;
    uint64_t seed;
    struct strings commands;
};

struct recorded_plays {
    VEC_OF(struct recorded_play);
};

/* Fails the test if a transcript cannot be read, or its game does not build. */
struct recorded_plays recorded_plays_read(void);

#endif
