/* The ways in which a person can know of a thing that is not at hand, as a story declares them. */
#ifndef ENGINE_GAME_SENSE_DEF_H
#define ENGINE_GAME_SENSE_DEF_H

#include "engine/game/game.h"

/* Senses are combined as a bit mask. */
enum sense {
    SENSE_SIGHT = 1 << 0,
    SENSE_SOUND = 1 << 1,
    SENSE_TOUCH = 1 << 2,
    SENSE_NAME = 1 << 3, /* it can be referred to, as can all that another sense reaches */
};

/* One entry of a thing's `senses`. */
struct sense_def {
    struct codes targets; /* each gives a room, a thing or a list. None means the next room. */
    struct code *condition;
    unsigned senses;
    bool unlisted; /* LOOK and LISTEN leave it out */
};

struct sense_defs {
    VEC_OF(struct sense_def);
};

/* 0 for a word that is not a sense. */
unsigned sense_named(const char *word);
unsigned senses_read(const cJSON *names);
struct sense_defs sense_defs_read(struct game *game, const cJSON *array);

#endif
