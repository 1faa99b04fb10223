/* A game's source, got back from what its database keeps. */
#ifndef CONVERT_EXPORT_EXPORT_SOURCE_H
#define CONVERT_EXPORT_EXPORT_SOURCE_H

#include "base/json.h"
#include "engine/game/package.h"

/* The files that build to the same game: those that the package kept, or else YAML written from its
 * definitions. The library is among them only if it is not today's. The package must have been
 * through compiler/compile.h, which vouches for its definitions and its paths. */
struct source_files export_source(struct arena *arena, const struct package *package);

/* One file, from an object of sections. Each definition in them must have come from a layer. */
const char *export_sections(struct arena *arena, const cJSON *sections);

#endif
