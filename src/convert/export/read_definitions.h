/* Reads a game's definitions, for the CSV and XML exports. */
#ifndef CONVERT_EXPORT_READ_DEFINITIONS_H
#define CONVERT_EXPORT_READ_DEFINITIONS_H

#include "base/dict.h"
#include "base/json.h"
#include "engine/game/package.h"

struct json_list {
    VEC_OF(const cJSON *);
};

/* The story's own definitions in any of the space-separated sections: cJSON bodies, by name. */
struct dict lookup_sections(struct arena *arena, const struct package *package,
                            const char *sections);

/* The members of a list; or one value, where the format lets that stand for a list. */
struct json_list lookup_list(struct arena *arena, const cJSON *json);

/* A single value as its author would write it; "" for null. */
const char *lookup_text(struct arena *arena, const cJSON *json);

#endif
