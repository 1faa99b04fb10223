/* Which way a dialogue goes from a node: what is open to whom, and what a character chooses. */
#ifndef ENGINE_CHARACTERS_DIALOGUE_CHOICES_H
#define ENGINE_CHARACTERS_DIALOGUE_CHOICES_H

#include "engine/action/turn_context.h"
#include "engine/game/dialogue_def.h"

struct dialogue_nodes {
    VEC_OF(const struct dialogue_node *);
};

/* A node that the builder has checked is there. */
const struct dialogue_node *choice_node(struct turn_context *ctx, const char *name);

/* Who is meant by an id, "conversant" or "speaker"; and who is `self` in a node's code. */
struct thing *choice_person(struct turn_context *ctx, const struct dialogue_node *node,
                            const char *whose);
struct thing *choice_self(struct turn_context *ctx, const struct dialogue_node *node);

/* Its condition holds and it is not used up, and likewise whatever it refers to. */
bool choice_is_open(struct turn_context *ctx, const struct dialogue_node *node);
void choice_use(struct turn_context *ctx, const struct dialogue_node *node);

/* The player's own line, or any other node with a label. */
bool choice_is_players(struct turn_context *ctx, const struct dialogue_node *node);
const char *choice_label(struct turn_context *ctx, const struct dialogue_node *node);

/* What happens next of its own accord: the best of the options that are not the player's. Null if
 * there is none, or if the player has a say and no character has a line to put in first. */
const struct dialogue_node *choice_automatic(struct turn_context *ctx, const struct strings *names,
                                             bool draw);

#endif
