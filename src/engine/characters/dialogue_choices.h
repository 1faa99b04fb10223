/* The branches of a dialogue: which nodes can be entered now, which are the player's to choose,
 * and which one a character chooses. A reference node stands for its target, and the conditions
 * and weights of both count. */
#ifndef ENGINE_CHARACTERS_DIALOGUE_CHOICES_H
#define ENGINE_CHARACTERS_DIALOGUE_CHOICES_H

#include "engine/action/turn_context.h"
#include "engine/game/dialogue_def.h"

struct dialogue_nodes {
    VEC_OF(const struct dialogue_node *);
};

/* The node with this name. Raises a fault if there is none, which the compiler has ruled out. */
const struct dialogue_node *choice_node(struct turn_context *ctx, const char *name);

/* The person meant, at a node, by an id, "conversant" or "speaker"; and the one who is `self` in
 * its code. */
struct thing *choice_person(struct turn_context *ctx, const struct dialogue_node *node,
                            const char *whose);
struct thing *choice_self(struct turn_context *ctx, const struct dialogue_node *node);

/* Whether its condition holds, and it is not a `once` node that has been used; and the marking
 * of it as used. */
bool choice_is_open(struct turn_context *ctx, const struct dialogue_node *node);
void choice_use(struct turn_context *ctx, const struct dialogue_node *node);

/* Whether a node goes on the player's menu, being their own line or having a label; and its text
 * there. */
bool choice_is_players(struct turn_context *ctx, const struct dialogue_node *node);
const char *choice_label(struct turn_context *ctx, const struct dialogue_node *node);

/* Of the named nodes that are open and not the player's, the one with the highest score; or with
 * `draw`, one drawn at random by score. Null if there is none. Also null if the player has a
 * choice and none of the others is a spoken line, since only a line may come before the player's
 * turn. */
const struct dialogue_node *choice_automatic(struct turn_context *ctx, const struct strings *names,
                                             bool draw);

#endif
