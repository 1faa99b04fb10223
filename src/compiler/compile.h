/* The compiler's entry points. They turn a story's files, or a database's definitions, into a
 * checked, built game. steps.h lists the steps. */
#ifndef COMPILER_COMPILE_H
#define COMPILER_COMPILE_H

#include "compiler/yaml/diagnostics.h"
#include "engine/game/package.h"

/* The standard library, among the embedded files; and the folder in which a story can keep its
 * own. */
#define STORY_LIBRARY "library"
#define STORY_OWN_LIBRARY ".library"

/* Each of these adds all that is wrong to `diagnostics`, in the order of files and lines, and
 * fills in the package and returns true only if there is no error. */

/* From a file, or a folder of them. */
bool compile_path(struct arena *arena, const char *path, struct package *package,
                  struct diagnostics *diagnostics);

/* From files in memory, with the standard library unless some of them are marked as the library. */
bool compile_files(struct arena *arena, const struct source_files *files, struct package *package,
                   struct diagnostics *diagnostics);

/* From the definitions and files of a database, already in the package and not yet trusted.
 * `name` is what to call the database in diagnostics. */
bool compile_definitions(struct arena *arena, const char *name, struct package *package,
                         struct diagnostics *diagnostics);

/* Whether a file's name ends in .yaml, .yml or .json. */
bool story_is_file_name(const char *name);

/* The embedded files under a folder such as "games/cloak", by their paths within it. */
struct source_files story_embedded_files(struct arena *arena, const char *folder);

#endif
