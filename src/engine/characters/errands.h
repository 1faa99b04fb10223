/* People's own business, wherever they are: what they want, whom they follow, where they are due,
 * and failing all those, wandering. */
#ifndef ENGINE_CHARACTERS_ERRANDS_H
#define ENGINE_CHARACTERS_ERRANDS_H

#include "engine/action/turn_context.h"

/* Everyone who has any. Nobody else is looked at, so an idle person elsewhere costs nothing. */
struct things errands_runners(struct turn_context *ctx);

/* One step. The action under way must have the person as its actor. */
void errands_run(struct turn_context *ctx, struct thing *person);

#endif
