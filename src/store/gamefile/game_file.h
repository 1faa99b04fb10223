/* Reading and writing a whole game database, the SQLite file that holds one built game.
 * schema/game.sql describes the format. */
#ifndef STORE_GAMEFILE_GAME_FILE_H
#define STORE_GAMEFILE_GAME_FILE_H

#include "engine/game/package.h"

/* Whether the path names a file that begins as an SQLite database does. */
bool game_file_is_database(const char *path);

/* Reads the definitions and source files of an untrusted database, for compile_definitions().
 * Its built rows are ignored. Raises FAULT_INPUT or FAULT_TOO_LARGE, with the cure but without the
 * path, if it is not a game database that we can read. */
void game_file_read(struct arena *arena, const char *path, struct package *package);

/* The bytes of a game file. The same package always gives the same ones. */
struct game_image {
    const char *bytes;
    size_t size;
};

/* As game_file_is_database() and game_file_read(), for a file that is in memory. */
bool game_file_is_image(struct game_image image);
void game_file_read_image(struct arena *arena, struct game_image image, struct package *package);

struct game_image game_file_image(struct arena *arena, const struct package *package);

/* Replaces the file all at once, or raises FAULT_UNAVAILABLE and leaves it as it was. */
void game_file_write(struct arena *arena, const char *path, const struct package *package);

#endif
