/* Words that name no thing, but that the player has good reason to think are there. */
#ifndef ENGINE_TURN_IMPLIED_SCENERY_H
#define ENGINE_TURN_IMPLIED_SCENERY_H

#include "engine/action/turn_context.h"
#include "engine/parser/reading.h"

/* Whether the failed phrase is found in the room's prose, in that of the things lately spoken of,
 * or among what any place has, such as a floor. */
bool scenery_is_meant(struct turn_context *ctx, struct parser *parser, const struct parse *parse);

#endif
