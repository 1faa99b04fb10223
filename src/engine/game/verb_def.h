/* Verbs, and the three ways of finding them without a scan. */
#ifndef ENGINE_GAME_VERB_DEF_H
#define ENGINE_GAME_VERB_DEF_H

#include "engine/game/game.h"
#include "engine/game/grammar.h"

struct need {
    struct code *condition, *when, *refusal;
    bool unplanned; /* the player must meet it unaided */
};

struct verb {
    const char *name;
    VEC(struct grammar_line) grammar;
    bool meta;         /* about the game, not in it: it takes no time */
    bool rest_of_line; /* its TEXT does not end at a full stop */
    bool drastic;      /* never done on a guess at a typo */
    bool secret;       /* never offered in a menu */
    bool ordered;      /* its frames go in the order written, however specific */
    bool two_words;    /* a line of its grammar has a WORD */

    struct code *offer; /* when a thing's menu shows it */
    struct code *all;   /* which things "all" means */
    struct code *means; /* may stand another command in for this one */
    struct code *before, *effect, *report;
    VEC(struct need) needs;
    struct codes gives;
};

struct verbs {
    VEC_OF(const struct verb *);
};

/* Null if there is none. */
const struct verb *verb_named(struct game *game, const char *name);

/* In each list the story's verbs come before the library's. schema/built.md explains the keys. */
const struct verbs *verbs_by_word(struct game *game, const char *first_word);
const struct verbs *verbs_that_give(struct game *game, const char *goal_key);
const struct verbs *verbs_by_capability(struct game *game, const char *attribute);

bool verb_is_go(const struct verb *verb);
bool verb_is_wait(const struct verb *verb);

/* Every word that can begin a verb that is not secret. */
const struct strings *verbs_first_words(struct game *game);

#endif
