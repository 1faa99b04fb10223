/* A draft: the story laid over the library, with one meaning for each name, on its way to rows. */
#ifndef COMPILER_COMPILATION_H
#define COMPILER_COMPILATION_H

#include "engine/game/game.h"
#include "compiler/yaml/yaml_node.h"
#include "compiler/yaml/diagnostics.h"

/* Goes before the id of a library kind that the story has taken for something else. */
#define DRAFT_LIBRARY_PREFIX "library:"

struct ancestor {
    struct sketch *sketch;
    int distance; /* by the longest way round */
};

/* An attribute that a thing sets for itself. */
struct quality {
    const char *key;
    const struct datum *value; /* null for one under `is` */
};

/* A room, a thing, a person or a kind. */
struct sketch {
    const char *id;
    struct datum *body;
    enum sort sort;
    bool is_zone; /* for the things that it encloses */
    struct sketch *holder;
    struct {
        VEC_OF(struct quality);
    } qualities;
    struct {
        VEC_OF(struct ancestor);
    } lineage; /* nearest first */

    /* Marks that are left by the searches for circles. */
    enum { UNTRACED, TRACING, TRACED } tracing;
    const struct sketch *reached_from;
};

/* The sketch itself at rank 0, and its ancestors from 1. */
static inline const struct sketch *draft_kin(const struct sketch *sketch, int rank)
{
    return rank ? sketch->lineage.items[rank - 1].sketch : sketch;
}

struct draft {
    struct notes *notes;
    struct arena *arena;  /* lasts until the game is built */
    struct arena scratch; /* any step may reset it */

    bool whole_library; /* the story does not say `library: false` */
    struct datum *facts;
    struct datum *frames[2]; /* the story's, and then the library's */
    struct map things;       /* of struct sketch, by id */

    /* Of struct datum, by the key that the rows use. */
    struct map variables, attributes, directions, functions, messages, verbs, words;
    struct map rules, timers, scenes, hints, pictures;
    struct map feelings, personalities, behaviours, pages;
    struct map nodes; /* of struct vertex, by "page.node" */

    /* How code uses each variable and attribute, for check_types.c. */
    struct map variable_usages, attribute_usages;

    struct rows *rows;
    struct buffer row; /* the one being written */
    struct game game;  /* over the rows so far */
};

enum { DRAFT_THINGS = 1 << SORT_THING | 1 << SORT_ROOM | 1 << SORT_PERSON };
enum { DRAFT_ANY = DRAFT_THINGS | 1 << SORT_KIND };

/* The thing that an id means to the story, or to the library. Null if there is none. */
struct sketch *draft_thing(const struct draft *draft, const char *id, bool library);

/* The next three look up what an author wrote. Each gives null, having said why, if it fails. */

/* A thing whose sort is among the bits of `sorts`. `use` begins the complaint, as in "the north
 * exit leads to". The datum's text becomes the id that the rows use. */
struct sketch *draft_find_thing(struct draft *draft, struct datum *id, unsigned sorts,
                                const char *use);

/* An attribute's key. */
const char *draft_find_attribute(struct draft *draft, const char *name, struct spot spot);

/* A direction's name, from that or from one of its words. */
const char *draft_find_direction(struct draft *draft, const char *word, struct spot spot);

/* Tells of a name that code cannot find. */
void draft_refuse_name(struct draft *draft, enum name_kind kind, const char *name,
                       struct spot spot);

/* Offers the names in one of the draft's maps, as authors write them. */
void draft_offer(struct draft *draft, struct nearest *nearest, const struct map *names);

/* Takes what is in `row`, into the arena of the rows, and leaves it empty. */
const char *draft_take_row(struct draft *draft);
void draft_put_row(struct draft *draft, const char *section, const char *key);

/* Writes a section's entries into the row under way; or as one row, whose key is empty. */
void draft_add_entries(struct draft *draft, const struct map *entries);
void draft_put_together(struct draft *draft, const char *section, const struct map *entries);

/* An index is a map of lists of names, and becomes a row for each key. A name is listed once under
 * a key, so long as all its keys are filed at one time. */
void draft_file_under(struct draft *draft, struct map *index, const char *key, const char *name);
void draft_put_index(struct draft *draft, const char *section, const struct map *index);

#endif
