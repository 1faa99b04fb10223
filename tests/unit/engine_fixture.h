/* For the engine's tests: a story built with the real library, and played in memory. */
#ifndef TESTS_ENGINE_FIXTURE_H
#define TESTS_ENGINE_FIXTURE_H

#include "unit.h"

#include "engine/turn/view.h"
#include "engine/game/package.h"

struct playing {
    struct package package;
    struct game *game;
    struct world *world;
    struct turn turn; /* the latest */
};

/* Each fails the test if the story has an error. The game is closed when the test ends. */
struct playing *playing_files(const struct source_files *files, uint64_t seed);
struct playing *playing_start(const char *yaml);

/* Plays a line, which may be a `;` fragment, and gives the reply. */
const char *playing_type(struct playing *playing, const char *line);

/* The errors in a story, each ended by a line feed. */
const char *playing_errors(const char *yaml);

#endif
