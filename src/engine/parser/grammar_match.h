/* Splitting a command at a grammar line's words, in every way that it can be split. This knows
 * nothing of what is in scope: a thing's slot takes any words at all. */
#ifndef ENGINE_PARSER_GRAMMAR_MATCH_H
#define ENGINE_PARSER_GRAMMAR_MATCH_H

#include "base/fuel.h"
#include "engine/game/tokenizer.h"
#include "engine/game/verb_def.h"

/* Words from `from` up to but not including `to`. */
struct range {
    int from, to;
};

struct grammar_match {
    const struct verb *verb;
    const struct grammar_line *line;
    struct range slots[SLOT_COUNT];
    const char *direction;
    int64_t number;
    int fitted; /* how many words the grammar itself accounts for */

    /* A command may leave a slot empty, or stop short of it. The missing words belong before the
     * word at `gap`, after those of the parts from `gap_part` up to `missing`. */
    const struct grammar_part *missing, *gap_part;
    int gap;
};

struct grammar_matches {
    VEC_OF(struct grammar_match);
};

struct matcher {
    struct arena *arena;
    struct game *game;
    struct fuel *fuel;
    const struct words *words;
    bool by_author; /* an author's command, whose slots may hold names */
};

/* Adds the splits of a range by the lines filed under `key`: its first word, or "". */
struct grammar_matches match_command(const struct matcher *matcher, struct range range);

/* How far-fetched it is that the missing slot is what was left out: 0 for "take", more for "take"
 * as the beginning of "take … off". Less than GAP_COST_LIMIT. */
enum { GAP_COST_LIMIT = 8 };
int match_gap_cost(const struct grammar_match *match);

/* The direction that the words begin with, and how many they are; or null. */
const char *match_direction(const struct matcher *matcher, struct range range, int *length);

#endif
