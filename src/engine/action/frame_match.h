/* Finding the frames that apply to an action. */
#ifndef ENGINE_ACTION_FRAME_MATCH_H
#define ENGINE_ACTION_FRAME_MATCH_H

#include "engine/action/turn_context.h"

/* A frame that matches, and whose it is. */
struct cue {
    const struct frame *frame;
    struct thing *owner; /* null for the story */
    int named;           /* how many slots its pattern names */
    bool names_verb;
};

struct cues {
    VEC_OF(struct cue);
};

/* For the action under way, the most specific first. */
struct cues cues_find(struct stage *stage);

/* A thing's own frames, and then those that it inherits. */
struct frame_list {
    VEC_OF(const struct frame *);
};
struct frame_list cues_frames_of(struct stage *stage, const struct thing *thing);

#endif
