/* Rooms, things, people and kinds as the story defines them, before play has changed anything. */
#ifndef ENGINE_GAME_THING_DEF_H
#define ENGINE_GAME_THING_DEF_H

#include "engine/game/frame_def.h"
#include "engine/game/sense_def.h"

/* An attribute of one thing, with its value. */
struct attr {
    const char *key;
    struct value value;
};

struct attrs {
    VEC_OF(struct attr);
    const struct dict *by_key; /* only for a definition that has a great many */
};

struct exit {
    const char *direction, *to, *door;
    struct code *condition, *refusal;
    unsigned senses; /* those that pass through it */
    bool changed;    /* play has made it, or changed where it leads */
};

struct exits {
    VEC_OF(struct exit);
};

/* An entry of `words_if`. */
struct conditional_words {
    struct strings words;
    struct code *condition;
};

struct thing_def {
    const char *id, *zone;
    enum thing_type type;
    int size; /* of its row, in bytes */

    /* Rows are fetched a zone at a time, but parsed only when they are needed. Until
     * thing_def_read() is called, `unread` is the row's JSON and the members below it are empty. */
    const char *unread;
    int order;
    const char *location;
    struct attrs has;
    struct strings words;
    struct code *printed_name, *printed_group; /* templates, or null */
    struct strings like;
    struct code *answers_to; /* an expression, or null */
    VEC(struct conditional_words) words_if;
    struct sense_defs senses;
    struct exits exits;
    struct strings backdrops;
    struct dict present; /* the ids of a room's doors, and then of its backdrops */
    struct frames frames;
    struct codes every_turn;
    const cJSON *unread_character; /* parsed by character_of() */
    const struct character_def *character;

    const struct vocabulary *vocabulary; /* cached here by vocabulary_of() */
    struct dict varied_vocabularies;     /* likewise, by their words, for one whose words change */
};

struct thing_defs {
    VEC_OF(struct thing_def *);
};

/* Play can make copies of anything but a room. A copy's id is the original's with this mark and a
 * number, as in "water:2". It inherits from the original, and starts off-stage. */
enum { THING_COPY_MARK = ':' };

/* How many things one counts as, against the limits on a room, given the bytes of its rows. One
 * that is `apart`, such as a person or a backdrop, needs a read of its own. */
static inline int thing_weight(size_t bytes, bool apart)
{
    return 1 + (int)(bytes / 1000) + (apart ? 3 : 0);
}

/* Null if there is no such id. */
struct thing_def *thing_def_find(struct game *game, const char *id);
const struct thing_defs *thing_defs_in_zone(struct game *game, const char *zone);

/* Parses the definition's row, unless that has been done. Returns `def`. */
struct thing_def *thing_def_read(struct game *game, struct thing_def *def);

/* Null if the key is absent. */
struct attr *attrs_find(const struct attrs *attrs, const char *key);

#endif
