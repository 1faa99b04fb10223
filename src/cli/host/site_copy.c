#include "cli/host/site_copy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/site/game_storage.h"
#include "store/admin/copy_database.h"

void replica_begin(struct replica *replica, const char *prefix)
{
    char *folder = text_format(replica->arena, "%sXXXXXX", prefix);

    umask(S_IRWXG | S_IRWXO);
    premises_insist(mkdtemp(folder), text_format(replica->arena, "%s*", prefix), "made");
    replica->folder = folder;
    replica->database = text_format(replica->arena, "%s/plays.db", folder);
    replica->games = text_format(replica->arena, "%s/games", folder);
    premises_insist(mkdir(replica->games, S_IRWXU) == 0, replica->games, "made");
}

static void close_database(struct replica *replica)
{
    if (replica->store)
        store_close(replica->store);
    replica->store = NULL;
}

void replica_copy_database(struct replica *replica)
{
    close_database(replica);
    unlink(replica->database);
    transfer_snapshot(replica->source, replica->arena, replica->folder);
    replica->store = store_open(replica->arena, replica->folder);
    store_connect(replica->store, false);
}

/* Returns what is wrong with the original, or null. */
static const char *copy_game(struct replica *replica, const char *hash)
{
    const char *path = depot_path(replica->arena, replica->folder, hash);
    int copy = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);

    if (copy < 0 && errno == EEXIST)
        return NULL;
    premises_insist(copy >= 0, path, "made");

    const char *flaw = depot_read(replica->source, replica->arena, hash, copy);

    premises_insist(close(copy) == 0 && (!flaw || unlink(path) == 0), path, "written");
    depot_seal(path);
    return flaw;
}

struct strings replica_copy_games(struct replica *replica, const struct needed_files *files)
{
    struct arena *arena = replica->arena;
    struct strings flaws = {0};

    EACH (file, files) {
        const char *flaw = copy_game(replica, file->hash);
        if (flaw)
            PUSH(arena, &flaws, premises_flaw(arena, file, flaw));
    }
    return flaws;
}

void replica_sync(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);

    /* Not every file system can do this for a folder. */
    premises_insist(descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL), path, "synced");
    close(descriptor);
}

/* Removes each file whose path is not among those to be kept. */
static void clear(struct arena *arena, const char *folder, const struct map *kept)
{
    struct strings names = premises_list(arena, folder);

    EACH (name, &names) {
        const char *path = text_format(arena, "%s/%s", folder, *name);
        if (!map_find(kept, path))
            unlink(path);
    }
}

void replica_finish(struct replica *replica)
{
    struct arena *arena = replica->arena;
    struct needed_files files = store_needed_files(replica->store, arena);
    struct map kept = {0};

    close_database(replica);
    EACH (file, &files)
        map_put(arena, &kept, depot_path(arena, replica->folder, file->hash), NULL);
    map_put(arena, &kept, replica->database, NULL);
    map_put(arena, &kept, replica->games, NULL);
    clear(arena, replica->games, &kept);
    clear(arena, replica->folder, &kept);
    EACH (entry, &kept)
        if (access(entry->key, F_OK) == 0)
            replica_sync(entry->key);
    replica_sync(replica->folder);
}

void replica_discard(struct replica *replica)
{
    close_database(replica);
    if (!replica->folder)
        return;
    clear(replica->arena, replica->games, &(struct map){0});
    rmdir(replica->games);
    clear(replica->arena, replica->folder, &(struct map){0});
    rmdir(replica->folder);
}
