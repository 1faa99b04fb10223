/* The definitions that drive characters: feelings, personalities, behaviours and errands. */
#ifndef ENGINE_GAME_CHARACTER_DEF_H
#define ENGINE_GAME_CHARACTER_DEF_H

#include "engine/game/thing_def.h"

/* How a feeling works. The story, the person and their personality may each define it, and each
 * overrides the one before. So any part may be unset: a number is then `nothing`, and a table is
 * empty. docs/writing/characters.md explains the members. */
struct feeling_def {
    struct value start, equilibrium, rate;
    struct value success, stalled;    /* how progress at the person's goal changes it */
    struct dict own, others, done_to; /* of struct value, by the name of a verb or a behaviour */
    bool personal;                    /* only people who define it themselves have it */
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

/* An action that a character pursues whenever the condition holds. */
struct want {
    struct code *condition, *action;
    struct code *goal; /* gives the action's `goal`, or a list that begins with it; or null */
};

/* An entry in a schedule: from turn `at`, go to `place` and do the action. */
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

/* Empty for a thing that is no character. thing_def_read() must have been called. */
const struct character_def *character_of(struct game *game, struct thing_def *def);

const struct dict *game_feelings(struct game *game);      /* every feeling, as struct feeling_def */
const struct dict *game_personalities(struct game *game); /* of dicts of struct feeling_def */
const struct dict *game_behaviours(struct game *game);

/* The ids of the people who want, follow, wander or keep a schedule when the game begins. They act
 * on every turn, wherever the player is. */
const struct strings *game_errand_people(struct game *game);

/* The expression that carries out a character's command. It calls pursue(), which may take several
 * turns and cross rooms, or else attempt(). The variable `goal` is in scope in it. */
const char *errand_expression(struct arena *arena, const char *command, bool pursued);

#endif
