/* File operations that are synced, so that their results outlast a power cut. */
#include "store/sql/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool disk_sync(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);

    if (descriptor < 0)
        return false;

    bool synced = fsync(descriptor) == 0 || errno == EINVAL;
    int error = errno;
    close(descriptor);
    errno = error;
    return synced;
}

/* Syncs the folder that holds a path, so that a new or removed name outlasts a power cut. A folder
 * that cannot be opened for reading is not a failure. */
static bool sync_name(const char *path)
{
    char copy[FILENAME_MAX];

    snprintf(copy, sizeof copy, "%s", path);
    return disk_sync(dirname(copy)) || errno == EACCES;
}

static bool make_folder(struct arena *arena, const char *path, mode_t mode)
{
    for (size_t end = 1; end <= strlen(path); end++) {
        if (path[end] && path[end] != '/')
            continue;

        const char *folder = text_slice(arena, path, end);
        bool last = !path[end + strspn(path + end, "/")];
        if (mkdir(folder, last ? mode : 0777) == 0 ? !sync_name(folder) : errno != EEXIST)
            return false;
    }
    return true;
}

bool disk_make_folder(struct arena *arena, const char *path)
{
    return make_folder(arena, path, 0777);
}

bool disk_make_private_folder(struct arena *arena, const char *path)
{
    return make_folder(arena, path, 0770);
}

bool disk_remove(const char *path)
{
    return unlink(path) == 0 && sync_name(path);
}

bool disk_write(int descriptor, const char *bytes, size_t size)
{
    while (size) {
        ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return true;
}

bool disk_create(const char *path, const char *bytes, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

    if (descriptor < 0)
        return false;

    bool done = disk_write(descriptor, bytes, size) && fsync(descriptor) == 0 && sync_name(path);
    int error = errno;
    close(descriptor);
    if (!done)
        unlink(path);
    errno = error;
    return done;
}

struct file_writer {
    bool (*fill)(void *context, int descriptor);
    void *context;
    int descriptor;
    bool done;
};

static void fill_and_sync(void *context)
{
    struct file_writer *it = context;

    it->done = it->fill(it->context, it->descriptor) && fsync(it->descriptor) == 0;
}

bool disk_replace_by(struct arena *arena, const char *path,
                     bool (*fill)(void *context, int descriptor), void *context)
{
    const char *temporary = text_format(arena, "%s.%08x.new", path, randombytes_random());
    struct file_writer it = {.fill = fill, .context = context};
    struct fault fault;
    struct stat old;

    /* Renaming over a device or a pipe would destroy it. */
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        errno = S_ISDIR(old.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    it.descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (it.descriptor < 0)
        return false;

    bool finished = fault_catch(fill_and_sync, &it, &fault);
    bool done = it.done && rename(temporary, path) == 0 && sync_name(path);
    int error = errno;
    close(it.descriptor);
    if (!done)
        unlink(temporary);
    if (!finished)
        fault_reraise(&fault);
    errno = error;
    return done;
}

struct contents {
    const char *bytes;
    size_t size;
};

/* A large file is synced a part at a time. Otherwise every other sync on the disk, such as a
 * turn's, would wait behind the whole of it. */
static bool write_contents(void *context, int descriptor)
{
    enum { PART_BYTES = 1 << 20 };
    struct contents left = *(const struct contents *)context;

    for (; left.size > PART_BYTES; left.bytes += PART_BYTES, left.size -= PART_BYTES)
        if (!disk_write(descriptor, left.bytes, PART_BYTES) || fdatasync(descriptor) != 0)
            return false;
    return disk_write(descriptor, left.bytes, left.size);
}

bool disk_replace(struct arena *arena, const char *path, const char *bytes, size_t size)
{
    return disk_replace_by(arena, path, write_contents, &(struct contents){bytes, size});
}

const char *disk_read(struct arena *arena, const char *path, size_t *size)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return NULL;
    *size = (size_t)status.st_size;

    char *bytes = NEW_ARRAY(arena, char, *size + 1);
    FILE *file = fopen(path, "rb");
    bool whole = file && fread(bytes, 1, *size, file) == *size;

    if (file)
        fclose(file);
    return whole ? bytes : NULL;
}

static int is_named(const struct dirent *entry)
{
    return !text_among(entry->d_name, ". ..");
}

bool disk_list(struct arena *arena, const char *folder, struct strings *names)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_named, alphasort);

    if (count < 0)
        return errno == ENOENT;
    for (int i = 0; i < count; i++) {
        PUSH(arena, names, text_copy(arena, entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
    return true;
}

/* flock() has no timeout, so this polls. The pauses begin short, since the lock is usually held
 * for microseconds. */
bool disk_lock(int descriptor, int milliseconds)
{
    enum { FIRST_PAUSE = 20 * 1000, LONGEST_PAUSE = 1000 * 1000 };
    int64_t nanoseconds_left = milliseconds * INT64_C(1000000);
    struct timespec pause = {.tv_nsec = FIRST_PAUSE};

    while (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || nanoseconds_left <= 0)
            return false;
        nanosleep(&pause, NULL);
        nanoseconds_left -= pause.tv_nsec;
        if (pause.tv_nsec < LONGEST_PAUSE)
            pause.tv_nsec *= 2;
    }
    return true;
}

void disk_unlock(int descriptor)
{
    flock(descriptor, LOCK_UN);
}
