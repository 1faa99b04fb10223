/* The copy has a site's own layout, plays.db and games/, so it can be opened as a store. */
#include "cli/host/site_copy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/admin/copy_database.h"
#include "store/site/game_storage.h"
#include "store/sql/disk.h"

static void close_database(struct site_copy *copy)
{
    if (copy->store)
        store_close(copy->store);
    copy->store = NULL;
}

void site_copy_database(struct site_copy *copy)
{
    close_database(copy);
    unlink(copy->database);
    copy_snapshot(copy->source, copy->arena, copy->folder);
    copy->store = store_open(copy->arena, copy->folder);
    store_connect(copy->store, false);
}

/* Returns what is wrong with the original file, or null. */
static const char *copy_game(struct site_copy *copy, const char *hash)
{
    const char *path = storage_path(copy->arena, copy->folder, hash);
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);

    if (file < 0 && errno == EEXIST)
        return NULL;
    check_errno(file >= 0, path, "made");

    const char *flaw = storage_read(copy->source, copy->arena, hash, file);

    check_errno(close(file) == 0 && (!flaw || unlink(path) == 0), path, "written");
    storage_mark_verified(path);
    return flaw;
}

struct strings site_copy_games(struct site_copy *copy, const struct needed_files *files)
{
    struct arena *arena = copy->arena;
    struct strings flaws = {0};

    EACH (file, files) {
        const char *flaw = copy_game(copy, file->hash);
        if (flaw && file->release) /* a draft's build is left out, and is made again */
            PUSH(arena, &flaws, site_folder_flaw(arena, file, flaw));
    }
    return flaws;
}

void site_copy_sync(const char *path)
{
    check_errno(disk_sync(path), path, "synced");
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

void site_copy_finish(struct site_copy *copy)
{
    struct arena *arena = copy->arena;
    struct needed_files files = store_needed_files(copy->store, arena);
    struct dict kept = {0};

    close_database(copy);
    EACH (file, &files)
        dict_put(arena, &kept, storage_path(arena, copy->folder, file->hash), NULL);
    dict_put(arena, &kept, copy->database, NULL);
    dict_put(arena, &kept, copy->games, NULL);
    clear(arena, copy->games, &kept);
    clear(arena, copy->folder, &kept);
    EACH (entry, &kept)
        if (access(entry->key, F_OK) == 0)
            site_copy_sync(entry->key);
    site_copy_sync(copy->folder);
}

/* Removes whatever is still in the folder, and the folder, unless it has been renamed. */
static void discard(void *context)
{
    struct site_copy *copy = context;

    close_database(copy);
    clear(copy->arena, copy->games, &(struct dict){0});
    rmdir(copy->games);
    clear(copy->arena, copy->folder, &(struct dict){0});
    rmdir(copy->folder);
}

struct site_copy *site_copy_begin(struct call *call, struct store *source, const char *prefix)
{
    struct arena *arena = call->arena;
    struct site_copy *copy = NEW(arena, struct site_copy);
    char *folder = text_format(arena, "%sXXXXXX", prefix);

    umask(S_IRWXG | S_IRWXO);
    check_errno(mkdtemp(folder), text_format(arena, "%s*", prefix), "made");
    *copy = (struct site_copy){arena, source, folder, text_format(arena, "%s/plays.db", folder),
                               .games = text_format(arena, "%s/games", folder)};
    cli_defer(call, discard, copy);
    check_errno(mkdir(copy->games, S_IRWXU) == 0, copy->games, "made");
    return copy;
}
