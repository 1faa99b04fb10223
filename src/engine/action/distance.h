/* What distance does to an action: whether it can be done at all, and what the player is told of
 * one that is done in another room. */
#ifndef ENGINE_ACTION_DISTANCE_H
#define ENGINE_ACTION_DISTANCE_H

#include "engine/action/frame_match.h"

/* Whether a thing is distant from the action's actor, and reached by none of its verb's `afar`. */
bool distance_prevents(struct turn_context *ctx, const struct action *action, struct thing *thing);

/* The first thing in the action of which that is so, or null. */
struct thing *distance_too_far(struct turn_context *ctx, const struct action *action);

/* For the built-ins by which code learns that a thing is distant from the actor, or out of their
 * reach, sight or hearing. */
void distance_note_found_far(struct turn_context *ctx, const struct thing *thing);

/* Runs a frame's `before` in an action that is too far away to be done, and returns false if it
 * stops the action. Unless the frame is meant for distant things, this has no effect. */
bool distance_run_before(struct turn_context *ctx, const struct frame_match *match);

/* Notes in the action under way whether the player sees its actor as it begins, and where. */
void distance_note_witness(struct turn_context *ctx);

/* The other room in which the player sees the action under way, or null. */
const struct thing *distance_place_seen(struct turn_context *ctx);

/* Whether the player hears this person by way of `senses`, and does not see them. */
bool distance_only_heard(struct turn_context *ctx, struct thing *person);

/* Tells the player what they notice of a door, when the action under way was done to it by someone
 * on its other side. Returns whether anything was printed. */
bool distance_tell_of_door(struct turn_context *ctx);

#endif
