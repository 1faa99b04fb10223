/* Writes a new story's folder, for `new`, `import` and `export`. */
#ifndef CLI_WRITE_STORY_FOLDER_H
#define CLI_WRITE_STORY_FOLDER_H

#include "cli/cli.h"

/* The first line of a story's file, by which an editor finds the schema that is left beside it. */
#define FOLDER_SCHEMA_LINE "# yaml-language-server: $schema=./.schema.json\n"

/* The path without any slashes at its end. If it is empty, calls cli_wrong_call(). */
const char *folder_named(const struct call *call, const char *path);

/* Writes the files and the JSON schema into a folder that is new or has only hidden files. Their
 * paths must not contain "..". If anything fails, prints why, removes what it made, and returns
 * false. */
bool folder_create(struct arena *arena, const char *folder, const struct source_files *files);

/* Tells the author of a new story what to type next. */
void folder_print_next_steps(struct arena *arena, const char *folder);

#endif
