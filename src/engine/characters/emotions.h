/* How what people do moves their own feelings, and those of whoever sees it. */
#ifndef ENGINE_CHARACTERS_EMOTIONS_H
#define ENGINE_CHARACTERS_EMOTIONS_H

#include "engine/action/turn_context.h"

/* Takes in every action that has been done since the last call. */
void react_to_events(struct turn_context *ctx);

/* Someone has done something, which is named by a verb or a behaviour, to these things. */
void react_to(struct turn_context *ctx, struct thing *person, const char *name,
              const struct things *targets);

/* The change in a person's success at their primary goal. */
void react_to_success(struct turn_context *ctx, struct thing *person, int64_t success);

/* The names of all that a person has seen done since they last forgot: any may be a trigger. */
const char *react_provocations(struct turn_context *ctx, struct thing *person);
void react_forget(struct turn_context *ctx, struct thing *person);

#endif
