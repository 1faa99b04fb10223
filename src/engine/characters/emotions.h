/* How events change people's feelings: those of whoever acts, of whoever it is done to, and of
 * whoever sees it. world/feeling.h stores the feelings. */
#ifndef ENGINE_CHARACTERS_EMOTIONS_H
#define ENGINE_CHARACTERS_EMOTIONS_H

#include "engine/action/turn_context.h"

/* Applies every action that has been done since the last call. */
void emotions_apply_events(struct turn_context *ctx);

/* Applies one verb or behaviour, called `name`, that a person has done to the targets. Witnesses
 * also remember it, under KEY_PROVOKED, if it can trigger one of their behaviours. */
void emotions_apply(struct turn_context *ctx, struct thing *person, const char *name,
                    const struct things *targets);

/* Applies the change, since their last turn, in a person's success at their primary goal. */
void emotions_apply_success(struct turn_context *ctx, struct thing *person, int64_t success);

#endif
