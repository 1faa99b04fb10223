/* The nodes of dialogue graphs. Nodes are grouped in pages, and a node's full name is
 * "page.node". */
#ifndef ENGINE_GAME_DIALOGUE_DEF_H
#define ENGINE_GAME_DIALOGUE_DEF_H

#include "engine/game/game.h"

enum dialogue_kind {
    DIALOGUE_START,
    DIALOGUE_ITEM,
    DIALOGUE_END,
    DIALOGUE_REFERENCE,
    DIALOGUE_SUBDIALOG,
};

/* A weight on someone's feeling. In a node's `cause` it scores the node against its alternatives,
 * and in its `effect` it is added to the feeling. */
struct weight {
    const char *whose;   /* an id, "conversant" or "speaker" */
    const char *feeling; /* null for a cause's general weight */
    int64_t amount;
};

struct weights {
    VEC_OF(struct weight);
};

struct dialogue_node {
    const char *name;
    enum dialogue_kind kind;
    const char *person; /* whom a start is with, or who speaks an item */
    const char *hearer; /* whom an item is said to, or null */
    const char *target; /* the node that a reference or a subdialog leads to; an end's value */
    const char *audio;

    struct code *label, *cue, *direction, *condition, *effect_code;
    struct weights cause, effect;
    struct strings topics, keywords;
    struct code *when; /* it begins by itself if this holds */
    bool once, draw, secret, fallback;
    long used_by; /* for world_is_first_use() */

    struct strings next;
    struct dict after; /* of struct strings: a subdialog's `next` for each value */
};

/* Null if there is none. */
struct dialogue_node *dialogue_node(struct game *game, const char *name);

/* The nodes at which talk with a person can begin, by TALK TO or by a topic, as written. */
const struct strings *dialogue_entries(struct game *game, const char *person);

/* A person's nodes that have a `when`; or, for "", the people who have any. */
const struct strings *dialogue_unprompted(struct game *game, const char *person);

#endif
