/* Where a conversation begins when the player turns to someone: at a greeting, at a topic, or at
 * what they fall back on when they have none. */
#ifndef ENGINE_CHARACTERS_TOPICS_H
#define ENGINE_CHARACTERS_TOPICS_H

#include "engine/characters/conversation.h"

/* The nodes at which the player could begin a conversation with a person now. */
struct dialogue_nodes conversation_entries(struct turn_context *ctx, struct thing *person);

/* The node at which TALK TO would begin; or, given a topic, ASK or TELL. Null if there is none. */
const struct dialogue_node *conversation_entry(struct turn_context *ctx, struct thing *person,
                                               const char *topic);

/* The node with a topic that names a thing; or null. */
const struct dialogue_node *topic_for_thing(struct turn_context *ctx, struct thing *person,
                                            struct thing *thing);

/* The topics that could be raised with a person now, each by its first name. */
struct strings conversation_topics(struct turn_context *ctx, struct thing *person);

/* Has a person answer what reached no topic. If they have lately mentioned what was `asked`, which
 * may be null, they say that again. Otherwise they use a `fallback` node. False if they do neither.
 */
bool topic_fall_back(struct turn_context *ctx, struct thing *person, const char *asked);

#endif
