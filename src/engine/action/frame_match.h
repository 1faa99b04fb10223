/* Finds the frames that apply to an action. A frame is a story's rule: patterns that an action
 * may match, a condition, and code to run before, instead of or after the verb. */
#ifndef ENGINE_ACTION_FRAME_MATCH_H
#define ENGINE_ACTION_FRAME_MATCH_H

#include "engine/action/turn_context.h"

/* A frame that applies, and the thing that it belongs to. */
struct frame_match {
    const struct frame *frame;
    struct thing *owner;   /* null for the story */
    int named;             /* how many slots its pattern names */
    bool names_verb;       /* a pattern that matched names the verb, and is not for any verb */
    unsigned things_named; /* a bit for each slot in which a pattern that matched names a thing */
    unsigned found_far;    /* the action's, as the frame's condition left it */
};

struct frame_matches {
    VEC_OF(struct frame_match);
};

/* The frames that apply to the action under way, in the order in which they run. Those whose
 * pattern names more slots come first, unless the verb is `ordered`. Ties go by owner: the noun,
 * the second, the third, the room, the actor and then the story. One owner's frames keep the
 * order in which they were written. */
struct frame_matches frames_matching(struct turn_context *ctx);

/* A thing's own frames, and then those that it inherits. */
struct frame_list {
    VEC_OF(const struct frame *);
};
struct frame_list frames_of_thing(struct turn_context *ctx, const struct thing *thing);

#endif
