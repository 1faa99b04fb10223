/* Recovers a game's source files from what its database keeps. */
#ifndef CONVERT_EXPORT_EXPORT_SOURCE_H
#define CONVERT_EXPORT_EXPORT_SOURCE_H

#include "base/json.h"
#include "engine/game/package.h"

/* The files that build to the same game: those that the package kept, or else YAML written from its
 * definitions. The library is among them only if it is not the standard one. The package must have
 * been compiled, which checks its definitions and its paths. */
struct source_files export_source(struct arena *arena, const struct package *package);

/* Writes one file from a JSON object of sections. Each definition in them must be valid. */
const char *export_sections(struct arena *arena, const cJSON *sections);

#endif
