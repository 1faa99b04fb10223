/* Choosing among a command's readings, and among the things that its words could mean, by what
 * would make sense to do. */
#ifndef ENGINE_TURN_CHOOSE_READING_H
#define ENGINE_TURN_CHOOSE_READING_H

#include "engine/action/planner.h"
#include "engine/parser/reading.h"

enum decision_kind {
    DECISION_ACT,
    DECISION_WHICH,   /* `group` could mean any of `things` */
    DECISION_MISSING, /* the reading lacks a slot, and nothing stands out to fill it */
    DECISION_TOO_FEW, /* `group` asks for more than the `things` that there are */
    DECISION_NONE,    /* "all" comes to nothing */
};

struct decision {
    enum decision_kind kind;
    const struct reading *reading;
    struct action action;
    struct things things;  /* with DECISION_ACT, the nouns, if any: it is done for each */
    struct thing *guessed; /* one that the player did not quite name, or null */
    const struct noun_group *group;
    enum feasibility prospect;
};

struct decision choose_reading(struct turn_context *ctx, struct parser *parser,
                               const struct parse *parse);

/* The things in scope with which a slot would make sense. They are only an aid, so the list stops
 * short rather than use up the turn's fuel. */
enum { MOST_CANDIDATES = 40 };
struct things slot_candidates(struct turn_context *ctx, struct action action, enum role slot);

#endif
