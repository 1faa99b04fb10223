/* A command that a search can give without going through the parser, and its words. */
#ifndef SOLVER_MOVE_H
#define SOLVER_MOVE_H

#include "engine/turn/choose_reading.h"

/* How the moves of one kind have fared. */
struct move_stats {
    int tries;
    bool useful; /* one of them was the plainest way to some new state */
};

/* One way of putting a command, where code asks which words were typed. Words are divided by
 * spaces. */
struct verb_wording {
    const char *with, *without; /* the words for which typed() is true, and some for which not */
    struct grammar_line line;   /* the nearest that the verb's grammar comes to that */
};

struct move {
    const struct verb *verb;         /* null for one that is nothing but `typed` */
    const struct grammar_line *line; /* by which it is worded */
    const char *slots[SLOT_COUNT];   /* ids and words that outlast the search */
    const char *typed;
    struct move_stats *stats;           /* may be null */
    const struct verb_wording *wording; /* or null, for the first words of `line` */
    const char *more_nouns; /* the ids after the first of a list, divided by spaces; or null */
};

struct moves {
    VEC_OF(struct move);
};

/* What the parser would make of move_words(). */
struct decision move_decision(struct turn_context *ctx, const struct move *move);

/* With `stage`, things go by their names, which may be ambiguous. Without, by their #ids. */
const char *move_words(struct arena *arena, struct turn_context *ctx, const struct move *move);

/* A bit for each slot that a line of grammar has; and whether its noun may be several things. */
unsigned move_line_slots(const struct grammar_line *line);
bool move_line_takes_lists(const struct grammar_line *line);

/* Of its line of grammar and its slots. */
uint64_t move_hash(const struct move *move);

#endif
