/* A rehearsal: one talk, played by the engine in a world that is thrown away. Nothing is kept
 * between requests, so each tells the whole of it from the beginning. */
#ifndef SITE_AUTHORING_DIALOGUE_PREVIEW_H
#define SITE_AUTHORING_DIALOGUE_PREVIEW_H

#include "engine/game/game.h"

enum {
    DIALOGUE_PREVIEW_STEPS = 200,
    DIALOGUE_PREVIEW_PEOPLE = 100,
    DIALOGUE_PREVIEW_SECONDS = 3,
    DIALOGUE_PREVIEW_BYTES = 64 * 1024,
};

/* From JSON to JSON, as docs/studio/dialogue.md has them. */
const char *dialogue_preview_play(struct arena *arena, struct game *game, const char *plan);

#endif
