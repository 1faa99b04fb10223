/* A story as it stands before the first move: what is where, and what it answers to. */
#ifndef COMPILER_LINT_INITIAL_STATE_H
#define COMPILER_LINT_INITIAL_STATE_H

#include "engine/parser/vocabulary.h"
#include "compiler/compilation.h"

struct figures {
    VEC_OF(struct figure *);
};

/* A room, a thing or a person. */
struct figure {
    const struct sketch *sketch;
    const struct vocabulary *vocabulary;
    struct figures rooms;   /* where it is: several for a door or a backdrop, none if off-stage */
    struct figures present; /* in a room, at any depth */
    bool roams;             /* it can be carried or driven off, or can walk */
    bool with_player;       /* it is the player, or starts in their hands */
    bool is_key;
};

struct tableau {
    struct draft *draft;
    struct map figures; /* by id, in the order written */
};

struct tableau tableau_make(struct draft *draft);

/* The text of an attribute, be it the thing's own or inherited; null if it has none. */
const struct datum *tableau_text(const struct sketch *sketch, const char *key);

/* Whether a warning is under `allow` for the story, the thing, or anything that it is like. */
bool tableau_allows(const struct tableau *tableau, const struct sketch *sketch,
                    const char *warning);

#endif
