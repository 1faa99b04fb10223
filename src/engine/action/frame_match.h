/* Finding the frames that apply to an action. */
#ifndef ENGINE_ACTION_FRAME_MATCH_H
#define ENGINE_ACTION_FRAME_MATCH_H

#include "engine/action/turn_context.h"

/* A frame that matches, and whose it is. */
struct frame_match {
    const struct frame *frame;
    struct thing *owner; /* null for the story */
    int named;           /* how many slots its pattern names */
    bool names_verb;
};

struct frame_matches {
    VEC_OF(struct frame_match);
};

/* For the action under way, the most specific first. */
struct frame_matches frames_matching(struct turn_context *ctx);

/* A thing's own frames, and then those that it inherits. */
struct frame_list {
    VEC_OF(const struct frame *);
};
struct frame_list frames_of_thing(struct turn_context *ctx, const struct thing *thing);

#endif
