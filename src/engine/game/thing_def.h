/* Moulds: rooms, things, people and kinds as the story defines them, before any play. */
#ifndef ENGINE_GAME_THING_DEF_H
#define ENGINE_GAME_THING_DEF_H

#include "engine/game/frame_def.h"

struct attr {
    const char *key;
    struct value value;
};

struct attrs {
    VEC_OF(struct attr);
};

struct exit {
    const char *direction, *to, *door;
    struct code *condition, *refusal;
};

struct thing_def {
    const char *id, *zone;
    enum thing_type type;

    /* Rows come a zone at a time, but the rest is filled in only by thing_def_read(). */
    const char *unread;
    int order;
    const char *location;
    struct attrs has;
    struct strings words;
    struct strings like;
    VEC(struct exit) exits;
    struct strings backdrops;
    struct frames frames;
    struct codes every_turn;
    const cJSON *unread_character; /* see engine/game/character_def.h */
    const struct character_def *character;

    const struct vocabulary *vocabulary; /* what the parser made of its words, kept for it here */
};

struct thing_defs {
    VEC_OF(struct thing_def *);
};

/* Any thing has copies, whose ids are its own with this and a number: "water:2". Each is like the
 * original, and starts off-stage. */
enum { THING_COPY_MARK = ':' };

/* Null if there is no such id. */
struct thing_def *thing_def_find(struct game *game, const char *id);
const struct thing_defs *thing_defs_in_zone(struct game *game, const char *zone);

/* Returns its argument. */
struct thing_def *thing_def_read(struct game *game, struct thing_def *def);

/* Null if the key is absent. */
struct attr *attrs_find(const struct attrs *attrs, const char *key);

#endif
