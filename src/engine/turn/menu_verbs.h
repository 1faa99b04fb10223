/* Which verbs fit a thing, and the line of grammar by which a menu puts each. Secret verbs fit
 * nothing. */
#ifndef ENGINE_TURN_MENU_VERBS_H
#define ENGINE_TURN_MENU_VERBS_H

#include "engine/action/turn_context.h"

enum shape {
    SHAPE_BARE,      /* it needs no noun */
    SHAPE_NOUN,      /* its first slot is the noun, or a WORD for which a thing can stand */
    SHAPE_TWO_NOUNS, /* and it has a second */
};

/* The verb's first line of that shape, or null. */
const struct grammar_line *fitting_line(const struct verb *verb, enum shape shape);

struct fitting {
    const struct verb *verb;
    const struct grammar_line *line;
    bool framed; /* a frame names the verb with this thing */
};

struct fittings {
    VEC_OF(struct fitting);
};

/* Those that might fit; with a null thing, those that might be offered with none. */
struct fittings fitting_verbs(struct stage *stage, const struct thing *thing);

/* Whether one does, as things stand. */
bool fitting_holds(struct stage *stage, struct action action, const struct fitting *fitting);

/* Whether something in scope has a frame for being that verb's second thing. */
bool fitting_awaited(struct stage *stage, const struct verb *verb);

struct verbs fitting_every_verb(struct arena *arena, struct game *game);

#endif
