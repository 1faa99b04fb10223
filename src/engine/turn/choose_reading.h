/* Choosing among a command's readings, and among the things that its words could mean, by what
 * would make sense to do. */
#ifndef ENGINE_TURN_CHOOSE_READING_H
#define ENGINE_TURN_CHOOSE_READING_H

#include "engine/action/planner.h"
#include "engine/parser/reading.h"

enum verdict {
    VERDICT_ACT,
    VERDICT_WHICH,   /* `group` could mean any of `things` */
    VERDICT_MISSING, /* the reading lacks a slot, and nothing stands out to fill it */
    VERDICT_TOO_FEW, /* `group` asks for more than the `things` that there are */
    VERDICT_NONE,    /* "all" comes to nothing */
};

struct choice {
    enum verdict verdict;
    const struct reading *reading;
    struct action action;
    struct things things;  /* with VERDICT_ACT, the nouns, if any: it is done for each */
    struct thing *guessed; /* one that the player did not quite name, or null */
    const struct group *group;
    enum prospect prospect;
};

struct choice choice_make(struct stage *stage, struct parser *parser, const struct parse *parse);

/* The things in scope with which a slot would make sense. They are only an aid, so the list stops
 * short rather than use up the turn's fuel. */
enum { CHOICE_MOST_OPTIONS = 40 };
struct things choice_options(struct stage *stage, struct action action, enum role slot);

#endif
