/* Moulds: rooms, things, people and kinds as the story defines them, before any play. */
#ifndef ENGINE_GAME_THING_DEF_H
#define ENGINE_GAME_THING_DEF_H

#include "engine/game/frame_def.h"

struct setting {
    const char *key;
    struct value value;
};

struct settings {
    VEC_OF(struct setting);
};

struct exit {
    const char *direction, *to, *door;
    struct code *condition, *refusal;
};

struct mould {
    const char *id, *zone;
    enum sort sort;

    /* Rows come a zone at a time, but the rest is filled in only by mould_read(). */
    const char *unread;
    int order;
    const char *location;
    struct settings has;
    struct strings words;
    struct strings like;
    struct {
        VEC_OF(struct exit);
    } exits;
    struct strings backdrops;
    struct frames frames;
    struct codes every_turn;
    const cJSON *unread_mind; /* see engine/game/character_def.h */
    const struct mind *mind;

    const struct vocabulary *vocabulary; /* what the parser made of its words, kept for it here */
};

struct moulds {
    VEC_OF(struct mould *);
};

/* Any thing has copies, whose ids are its own with this and a number: "water:2". Each is like the
 * original, and starts off-stage. */
enum { MOULD_COPY_MARK = ':' };

/* Null if there is no such id. */
struct mould *mould_find(struct game *game, const char *id);
const struct moulds *moulds_in_zone(struct game *game, const char *zone);

/* Returns its argument. */
struct mould *mould_read(struct game *game, struct mould *mould);

/* Null if the key is absent. */
struct setting *settings_find(const struct settings *settings, const char *key);

#endif
