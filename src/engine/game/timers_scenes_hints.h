/* The definitions of every-turn rules, timers, scenes and hints. Each function gives a dict of them
 * by name, in the order in which they were written. */
#ifndef ENGINE_GAME_TIMERS_SCENES_HINTS_H
#define ENGINE_GAME_TIMERS_SCENES_HINTS_H

#include "engine/game/game.h"

struct rule {
    struct code *condition, *effect;
};

struct timer {
    int after, every; /* 0 where the story does not say */
    struct code *effect;
};

struct scene {
    struct code *begins, *ends, *on_begin, *every_turn, *on_end;
    bool recurring;
};

struct hint {
    struct code *condition, *until;
    struct codes texts;
};

const struct dict *game_rules(struct game *game);
const struct dict *game_timers(struct game *game);
const struct dict *game_scenes(struct game *game);
const struct dict *game_hints(struct game *game);

#endif
