/* Everything that a game file holds: what src/compiler makes and src/store writes. */
#ifndef ENGINE_GAME_PACKAGE_H
#define ENGINE_GAME_PACKAGE_H

#include "engine/game/memory_rows.h"

/* One entry of a story, in the story format, as JSON: a room, a verb, a variable. The sections
 * that have no names in them, `story` and `frames`, use an empty name. */
struct definition {
    const char *section, *name, *body;
    bool library;
};

/* A file as its author saved it, under its path within the story. */
struct source_file {
    const char *path;
    const char *bytes; /* followed by a NUL */
    size_t size;
    bool library;
};

struct definitions {
    VEC_OF(struct definition);
};

struct source_files {
    VEC_OF(struct source_file);
};

/* The definitions are the authoritative form of the game. The source files are kept only if they
 * compile to the same definitions, and the built rows are always remade from the definitions. */
struct package {
    struct definitions definitions;
    struct source_files files;
    struct source_files media; /* the pictures and recordings that the definitions name */
    struct rows built;
};

#endif
