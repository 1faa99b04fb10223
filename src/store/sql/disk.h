/* Creating, replacing, reading and locking files. A function that fails sets errno and raises no
 * fault, so that its caller can decide whether the message may name a path. */
#ifndef STORE_SQL_DISK_H
#define STORE_SQL_DISK_H

#include "base/text.h"

/* Makes a folder, and any above it that are missing. */
bool disk_make_folder(struct arena *arena, const char *path);

/* The same, but only the owner and the group can enter the last of them. */
bool disk_make_private_folder(struct arena *arena, const char *path);

/* Syncs a file or a folder. A file system that cannot sync a folder is not a failure. */
bool disk_sync(const char *path);

/* Removes a file, which stays removed after a power cut. */
bool disk_remove(const char *path);

/* A reader sees the old file or the whole of the new one, even after a power cut. */
bool disk_replace(struct arena *arena, const char *path, const char *bytes, size_t size);

/* The same, with the bytes from fill(). If that returns false or raises a fault, nothing changes.
 */
bool disk_replace_by(struct arena *arena, const char *path,
                     bool (*fill)(void *context, int descriptor), void *context);

bool disk_write(int descriptor, const char *bytes, size_t size);

/* Null if it cannot be read. */
const char *disk_read(struct arena *arena, const char *path, size_t *size);

/* The names in a folder, in order; none if there is no such folder. */
bool disk_list(struct arena *arena, const char *folder, struct strings *names);

/* Makes a new file. Fails with EEXIST if anything has the name, even a link that leads nowhere. */
bool disk_create(const char *path, const char *bytes, size_t size);

/* Takes an flock(), or gives up with EWOULDBLOCK after about this long. */
bool disk_lock(int descriptor, int milliseconds);
void disk_unlock(int descriptor);

#endif
