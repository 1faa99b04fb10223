/* The definitions of verbs, and indexes for finding verbs without reading them all. */
#ifndef ENGINE_GAME_VERB_DEF_H
#define ENGINE_GAME_VERB_DEF_H

#include "engine/game/game.h"
#include "engine/game/grammar.h"

/* A precondition of a verb. It applies only if `when` holds, and `refusal` is printed if it
 * fails. */
struct need {
    struct code *condition, *when, *refusal;
    bool unplanned; /* the planner never takes steps to meet it */
    bool waivable;  /* some frame waives it */
};

struct verb {
    const char *name;
    VEC(struct grammar_line) grammar;
    bool meta;         /* about the game, not in it: it takes no time */
    bool rest_of_line; /* its TEXT does not end at a full stop */
    bool drastic;      /* never run on the strength of a corrected typo */
    bool secret;       /* never offered in a menu */
    bool ordered;      /* its frames go in the order written, however specific */
    bool two_words;    /* a line of its grammar has a WORD */

    unsigned afar;          /* the senses by which it can be done to a distant thing */
    struct code *noise;     /* for a player who hears it done, and does not see it */
    struct code *all_order; /* a number for each noun of "all": the least goes first */
    struct code *offer;     /* when a thing's menu shows it */
    struct code *all;       /* which things "all" means */
    struct code *may_mean;  /* may reword a typed command */
    struct code *means;     /* may replace the command with another */
    struct code *before, *effect, *report;
    VEC(struct need) needs;
    struct codes gives;
};

struct verbs {
    VEC_OF(const struct verb *);
};

/* Null if there is none. */
const struct verb *verb_named(struct game *game, const char *name);

/* The verbs with a line of grammar that begins with a word; those whose `gives` can meet a goal;
 * and those that need their noun to have a fixed attribute. In each list the story's verbs come
 * before the library's. schema/built.md explains the keys. */
const struct verbs *verbs_by_word(struct game *game, const char *first_word);
const struct verbs *verbs_that_give(struct game *game, const char *goal_key);
const struct verbs *verbs_by_capability(struct game *game, const char *attribute);

/* Whether one of the verbs has a line, not a phrasing, in which a thing comes straight after this
 * word, as it does after "tell" and not after "say". */
bool verbs_take_object(const struct verbs *verbs, const char *word);

bool verb_is_go(const struct verb *verb);
bool verb_is_wait(const struct verb *verb);

/* Every word that can begin a verb that is not secret. */
const struct strings *verbs_first_words(struct game *game);

#endif
