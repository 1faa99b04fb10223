/* Which verbs fit a thing, and the line of grammar by which a menu puts each. Secret verbs fit
 * nothing. */
#ifndef ENGINE_TURN_MENU_VERBS_H
#define ENGINE_TURN_MENU_VERBS_H

#include "engine/action/turn_context.h"

enum slot_pattern {
    SLOTS_NONE,      /* it needs no noun */
    SLOTS_NOUN,      /* its first slot is the noun, or a WORD for which a thing can stand */
    SLOTS_TWO_NOUNS, /* and it has a second */
};

/* The verb's first line of that shape, or null. */
const struct grammar_line *menu_verb_line(const struct verb *verb, enum slot_pattern shape);

struct menu_verb {
    const struct verb *verb;
    const struct grammar_line *line;
    bool framed; /* a frame names the verb with this thing */
};

struct menu_verbs {
    VEC_OF(struct menu_verb);
};

/* Those that might fit; with a null thing, those that might be offered with none. */
struct menu_verbs menu_verbs_for(struct turn_context *ctx, const struct thing *thing);

/* Whether one does, as things stand. */
bool menu_verb_applies(struct turn_context *ctx, struct action action,
                       const struct menu_verb *fitting);

/* Whether something in scope has a frame for being that verb's second thing. */
bool menu_verb_has_target(struct turn_context *ctx, const struct verb *verb);

struct verbs menu_verbs_all(struct arena *arena, struct game *game);

#endif
