/* A turn's changes as they are stored, so that they can be applied either way.
 *
 * Each change is four strings, each ended by a NUL: zone, id, body before, body after. A body has
 * `+` in front of it, or is empty where there is no row. Nothing needs escaping. */
#ifndef STORE_SITE_TURN_PATCH_H
#define STORE_SITE_TURN_PATCH_H

#include "engine/world/delta.h"

struct buffer patch_write(struct arena *arena, const struct changes *changes);

/* The changes point into the bytes. Raises FAULT_DAMAGED if those are not a patch. */
struct changes patch_read(struct arena *arena, const char *bytes, size_t size);

#endif
