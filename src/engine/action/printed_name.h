/* Names that a story works out in play: a thing's `printed_name` and `printed_group`. */
#ifndef ENGINE_ACTION_PRINTED_NAME_H
#define ENGINE_ACTION_PRINTED_NAME_H

#include "engine/action/turn_context.h"

/* The world's thing_namer, whose context is a turn's. It changes nothing. Within a thing's own
 * `printed_name`, and where that prints nothing, it gives null. */
const char *printed_name_of(void *context, const struct thing *thing);

/* A thing's printed name as a template with its styles; or `nothing`, if it has none. */
struct value printed_name_styled(struct turn_context *ctx, const struct thing *thing);

/* Sets the `group` of each noun that stands for several things with a `printed_group`. */
void printed_groups_fill(struct turn_context *ctx, struct nouns *nouns);

#endif
