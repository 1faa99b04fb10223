/* A draft: the story laid over the library, with one meaning for each name, on its way to rows. */
#ifndef COMPILER_COMPILATION_H
#define COMPILER_COMPILATION_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"
#include "engine/game/game.h"
#include "engine/game/package.h"

/* Goes before the id of a library kind that the story has taken for something else. */
#define LIBRARY_PREFIX "library:"

struct ancestor {
    struct thing_source *thing;
    int distance; /* by the longest way round */
};

/* An attribute that a thing sets for itself. */
struct attr_source {
    const char *key;
    const struct yaml_node *value; /* null for one under `is` */
};

/* A room, a thing, a person or a kind. */
struct thing_source {
    const char *id;
    struct yaml_node *body;
    enum thing_type type;
    bool is_zone; /* for the things that it encloses */
    struct thing_source *holder;
    struct {
        VEC_OF(struct attr_source);
    } attributes;
    struct {
        VEC_OF(struct ancestor);
    } ancestors; /* nearest first */

    /* Marks that are left by the searches for circles. */
    enum { UNRESOLVED, RESOLVING, RESOLVED } progress;
    const struct thing_source *reached_from;
};

/* The sketch itself at rank 0, and its ancestors from 1. */
static inline const struct thing_source *thing_ancestor(const struct thing_source *thing, int rank)
{
    return rank ? thing->ancestors.items[rank - 1].thing : thing;
}

struct compilation {
    struct diag_log *diag;
    struct arena *arena;  /* lasts until the game is built */
    struct arena scratch; /* any step may reset it */

    bool whole_library; /* the story does not say `library: false` */
    struct yaml_node *facts;
    struct yaml_node *frames[2]; /* the story's, and then the library's */
    struct dict things;          /* of struct thing_source, by id */

    /* Of struct yaml_node, by the key that the rows use. */
    struct dict variables, attributes, directions, functions, messages, verbs, words;
    struct dict rules, timers, scenes, hints, pictures;
    struct dict feelings, personalities, behaviours, pages;
    struct dict nodes; /* of struct graph_node, by "page.node" */

    /* How code uses each variable and attribute, for check_types.c. */
    struct dict variable_usages, attribute_usages;

    struct rows *rows;
    struct buffer row; /* the one being written */
    struct game game;  /* over the rows so far */
};

enum { ANY_THING = 1 << THING_PLAIN | 1 << THING_ROOM | 1 << THING_PERSON };
enum { ANY_THING_OR_KIND = ANY_THING | 1 << THING_KIND };

/* The thing that an id means to the story, or to the library. Null if there is none. */
struct thing_source *comp_thing(const struct compilation *comp, const char *id, bool library);

/* The next three look up what an author wrote. Each gives null, having said why, if it fails. */

/* A thing whose sort is among the bits of `sorts`. `use` begins the complaint, as in "the north
 * exit leads to". The datum's text becomes the id that the rows use. */
struct thing_source *comp_find_thing(struct compilation *comp, struct yaml_node *id, unsigned types,
                                     const char *use);

/* An attribute's key. */
const char *comp_find_attribute(struct compilation *comp, const char *name, struct source_pos pos);

/* A direction's name, from that or from one of its words. */
const char *comp_find_direction(struct compilation *comp, const char *word, struct source_pos pos);

/* Tells of a name that code cannot find. */
void comp_unknown_name(struct compilation *comp, enum name_kind kind, const char *name,
                       struct source_pos pos);

/* Offers the names in one of the draft's maps, as authors write them. */
void comp_offer_names(struct compilation *comp, struct nearest *nearest, const struct dict *names);

/* Takes what is in `row`, into the arena of the rows, and leaves it empty. */
const char *comp_take_row(struct compilation *comp);
void comp_put_row(struct compilation *comp, const char *section, const char *key);

/* Writes a section's entries into the row under way; or as one row, whose key is empty. */
void comp_add_entries(struct compilation *comp, const struct dict *entries);
void comp_put_section(struct compilation *comp, const char *section, const struct dict *entries);

/* An index is a map of lists of names, and becomes a row for each key. A name is listed once under
 * a key, so long as all its keys are filed at one time. */
void comp_add_to_index(struct compilation *comp, struct dict *index, const char *key,
                       const char *name);
void comp_put_index(struct compilation *comp, const char *section, const struct dict *index);

#endif
