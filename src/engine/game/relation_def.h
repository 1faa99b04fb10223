/* A relation between things, as the story declares it, and the pairs with which it begins. */
#ifndef ENGINE_GAME_RELATION_DEF_H
#define ENGINE_GAME_RELATION_DEF_H

#include "engine/game/game.h"

/* The two places in a pair. These characters are stored in games and in plays. */
enum relation_side { RELATION_FROM = '>', RELATION_TO = '<' };

struct relation {
    const char *name;
    bool one_from;  /* each thing has at most one that is related to it */
    bool one_to;    /* each thing is related to at most one */
    bool symmetric; /* a pair has no direction, so only RELATION_FROM is stored */
    bool groups;    /* things are related if any chain of pairs joins them */
};

/* What the name of a relation's `type` stands for. The type may be null. */
struct relation relation_of_type(const char *name, const char *type);

/* Null if the game has no such relation. */
const struct relation *relation_find(struct game *game, const char *name);

/* The key of the row that lists a thing's first partners, when it stands on this side. */
const char *relation_row_key(struct arena *arena, const struct relation *relation,
                             enum relation_side side, const char *id);

struct first_partners {
    struct value things; /* a map from each to `true` */
    long used_by;        /* for world_is_first_use() */
};

struct first_partners *relation_first_partners(struct game *game, const char *row_key);

#endif
