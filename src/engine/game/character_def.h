/* What makes people tick: feelings, personalities, behaviours, and the errands that they run. */
#ifndef ENGINE_GAME_CHARACTER_DEF_H
#define ENGINE_GAME_CHARACTER_DEF_H

#include "engine/game/thing_def.h"

/* A feeling is described by the story, by a person and by a personality, each over the last. So any
 * part may be left unsaid: a number is then `nothing`, and a table is empty. */
struct feeling_def {
    struct value start, equilibrium, rate;
    struct value success, stalled;    /* how it follows the primary goal */
    struct dict own, others, done_to; /* of struct value, by the name of a verb or a behaviour */
    bool personal;                    /* only those who have it for themselves have it at all */
};

struct speech_line {
    struct code *words, *direction, *condition;
    struct strings keywords, answers;
    bool once;
};

struct behaviour {
    const char *name;
    struct dict ideal; /* of struct value, by feeling */
    struct code *condition, *responsive, *on_begin;
    struct code *success; /* in place of the person's */
    struct strings goals, triggered_by;
    struct codes actions;
    VEC(struct speech_line) lines;
    int speaks; /* percent of turns */
};

struct want {
    struct code *condition, *action;
};

struct appointment {
    int at;
    const char *place;
    struct code *action;
};

struct character_def {
    struct dict feelings; /* of struct feeling_def */
    const char *personality, *goal;
    struct code *success;
    struct strings behaviours;

    VEC(struct want) wants;
    VEC(struct appointment) schedule;
    int day;
    struct strings wanders;
    int restlessness; /* percent of turns */
};

/* Empty for a thing that has none. The mould must have been read. */
const struct character_def *character_of(struct game *game, struct thing_def *def);

const struct dict *
game_feelings(struct game *game); /* of struct feeling_def: all that anyone has */
const struct dict *game_personalities(struct game *game); /* of maps of struct feeling_def */
const struct dict *game_behaviours(struct game *game);

/* Those who have business of their own from the start, wherever the player is. */
const struct strings *game_errand_people(struct game *game);

/* A deed is a command, and is run as this expression. `goal` is in scope in it. */
const char *errand_expression(struct arena *arena, const char *command, bool pursued);

#endif
