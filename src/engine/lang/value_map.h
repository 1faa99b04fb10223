/* Maps: values that hold other values under keys.
 *
 * A key is a number, a thing, or a text with nothing left to fill in. A thing and the text of its
 * id are the same key, because YAML writes them alike. The entries are kept in the order of their
 * keys, and none holds `nothing`, so that equal maps are stored as equal bytes. */
#ifndef ENGINE_LANG_VALUE_MAP_H
#define ENGINE_LANG_VALUE_MAP_H

#include "engine/lang/value.h"

#define EMPTY_MAP ((struct value){.type = VALUE_MAP})

bool map_allows_key(struct value key);

/* Makes a map from a list of keys and values in turn. Of two entries with one key, the later
 * wins. */
struct value map_of(struct arena *arena, struct value list);

/* These two take `nothing` for an empty map. map_with() copies the map, and removes the entry if
 * the value is `nothing`. */
struct value map_get(struct value map, struct value key);
struct value map_with(struct arena *arena, struct value map, struct value key, struct value value);

/* The keys, as a list. */
struct value map_keys(struct arena *arena, struct value map);

#endif
