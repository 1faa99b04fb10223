/* Frames: a story's rules that run before, instead of or after the actions that they match. */
#ifndef ENGINE_GAME_FRAME_DEF_H
#define ENGINE_GAME_FRAME_DEF_H

#include "engine/game/game.h"

struct frame_pattern {
    const char *verb;              /* null for `anything` */
    const char *slots[SLOT_COUNT]; /* null for `anything`; "self" for the owner */
};

struct frame {
    VEC(struct frame_pattern) patterns;
    struct code *condition, *before, *instead, *effect, *report, *after;
    struct strings waived; /* the conditions of needs */
    bool afar;             /* its `before` runs even if a thing is too far away */
    int order;             /* among the story's own frames */
};

struct frames {
    VEC_OF(struct frame);
};

struct frames frames_read(struct game *game, const cJSON *array);

/* The story's own frames that name a verb; or, for "", those that match anything. */
const struct frames *frames_of_story(struct game *game, const char *verb);

#endif
