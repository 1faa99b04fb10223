/* A rehearsal: one talk, played by the engine in a world that is thrown away. Nothing is kept
 * between requests, so each tells the whole of it from the beginning. */
#ifndef SITE_AUTHORING_DIALOGUE_PREVIEW_H
#define SITE_AUTHORING_DIALOGUE_PREVIEW_H

#include "engine/game/game.h"

enum {
    REHEARSAL_STEPS = 200,
    REHEARSAL_PEOPLE = 100,
    REHEARSAL_SECONDS = 3,
    REHEARSAL_BYTES = 64 * 1024,
};

/* From JSON to JSON, as docs/studio/dialogue.md has them. */
const char *rehearsal_play(struct arena *arena, struct game *game, const char *plan);

#endif
