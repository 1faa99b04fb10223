#include "cli/host/site_copy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/admin/copy_database.h"
#include "store/site/game_storage.h"

void site_copy_begin(struct site_copy *replica, const char *prefix)
{
    char *folder = text_format(replica->arena, "%sXXXXXX", prefix);

    umask(S_IRWXG | S_IRWXO);
    check_errno(mkdtemp(folder), text_format(replica->arena, "%s*", prefix), "made");
    replica->folder = folder;
    replica->database = text_format(replica->arena, "%s/plays.db", folder);
    replica->games = text_format(replica->arena, "%s/games", folder);
    check_errno(mkdir(replica->games, S_IRWXU) == 0, replica->games, "made");
}

static void close_database(struct site_copy *replica)
{
    if (replica->store)
        store_close(replica->store);
    replica->store = NULL;
}

void site_copy_copy_database(struct site_copy *replica)
{
    close_database(replica);
    unlink(replica->database);
    copy_snapshot(replica->source, replica->arena, replica->folder);
    replica->store = store_open(replica->arena, replica->folder);
    store_connect(replica->store, false);
}

/* Returns what is wrong with the original, or null. */
static const char *copy_game(struct site_copy *replica, const char *hash)
{
    const char *path = storage_path(replica->arena, replica->folder, hash);
    int copy = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);

    if (copy < 0 && errno == EEXIST)
        return NULL;
    check_errno(copy >= 0, path, "made");

    const char *flaw = storage_read(replica->source, replica->arena, hash, copy);

    check_errno(close(copy) == 0 && (!flaw || unlink(path) == 0), path, "written");
    storage_mark_verified(path);
    return flaw;
}

struct strings site_copy_copy_games(struct site_copy *replica, const struct needed_files *files)
{
    struct arena *arena = replica->arena;
    struct strings flaws = {0};

    EACH (file, files) {
        const char *flaw = copy_game(replica, file->hash);
        if (flaw)
            PUSH(arena, &flaws, site_folder_flaw(arena, file, flaw));
    }
    return flaws;
}

void site_copy_sync(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);

    /* Not every file system can do this for a folder. */
    check_errno(descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL), path, "synced");
    close(descriptor);
}

/* Removes each file whose path is not among those to be kept. */
static void clear(struct arena *arena, const char *folder, const struct dict *kept)
{
    struct strings names = list_folder(arena, folder);

    EACH (name, &names) {
        const char *path = text_format(arena, "%s/%s", folder, *name);
        if (!dict_find(kept, path))
            unlink(path);
    }
}

void site_copy_finish(struct site_copy *replica)
{
    struct arena *arena = replica->arena;
    struct needed_files files = store_needed_files(replica->store, arena);
    struct dict kept = {0};

    close_database(replica);
    EACH (file, &files)
        dict_put(arena, &kept, storage_path(arena, replica->folder, file->hash), NULL);
    dict_put(arena, &kept, replica->database, NULL);
    dict_put(arena, &kept, replica->games, NULL);
    clear(arena, replica->games, &kept);
    clear(arena, replica->folder, &kept);
    EACH (entry, &kept)
        if (access(entry->key, F_OK) == 0)
            site_copy_sync(entry->key);
    site_copy_sync(replica->folder);
}

void site_copy_discard(struct site_copy *replica)
{
    close_database(replica);
    if (!replica->folder)
        return;
    clear(replica->arena, replica->games, &(struct dict){0});
    rmdir(replica->games);
    clear(replica->arena, replica->folder, &(struct dict){0});
    rmdir(replica->folder);
}
