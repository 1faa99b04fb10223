/* Which verbs go on a thing's menu, and which line of grammar each is shown by. A `secret` verb
 * never does. */
#ifndef ENGINE_TURN_MENU_VERBS_H
#define ENGINE_TURN_MENU_VERBS_H

#include "engine/action/turn_context.h"

enum slot_pattern {
    SLOTS_NONE,      /* it needs no noun */
    SLOTS_NOUN,      /* its first slot is the noun, or a WORD for which a thing can stand */
    SLOTS_TWO_NOUNS, /* and it has a second */
};

/* The verb's first line of grammar with those slots, or null. */
const struct grammar_line *menu_verb_line(const struct verb *verb, enum slot_pattern slots);

struct menu_verb {
    const struct verb *verb;
    const struct grammar_line *line;
    bool framed; /* a frame names the verb with this thing */
};

struct menu_verbs {
    VEC_OF(struct menu_verb);
};

/* The candidates for a thing's menu, in order: EXAMINE; the verbs that have an `offer`; those
 * that need an attribute which the thing has, as EAT needs `edible`; and those that a frame of
 * the thing or the room names with it. For a null thing, only those with an `offer`. */
struct menu_verbs menu_verbs_for(struct turn_context *ctx, const struct thing *thing);

/* Whether a candidate is shown now. A verb with an `offer` is shown if that holds. One without,
 * or one that a frame names, is shown if the planner rates it as making sense. */
bool menu_verb_applies(struct turn_context *ctx, struct action action,
                       const struct menu_verb *entry);

/* Whether something in scope has a frame in which it is the second thing of this verb. */
bool menu_verb_has_target(struct turn_context *ctx, const struct verb *verb);

/* Every verb that is not secret. */
struct verbs menu_verbs_all(struct arena *arena, struct game *game);

#endif
