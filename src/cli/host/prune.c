/* `lamplight prune`: deletes abandoned plays, and the files that a killed process left behind. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "cli/host/site_folder.h"
#include "site/play/play_history.h"
#include "store/site/drafts.h"
#include "store/site/game_storage.h"

enum {
    DAY = 24 * 60 * 60,
    MOST_DAYS = 36500,
    STRAY_SECONDS = 60 * 60, /* far longer than any request needs a temporary file */
};

struct pruner {
    struct site_folder *site;
    bool dry, even_saved;
    int64_t cutoff;
    int64_t plays, spared, damaged, files;

    int64_t key;           /* of the current play */
    struct arena *scratch; /* reset for each play */
};

static bool is_idle(const struct pruner *it, const struct stored_play *play)
{
    int64_t played = store_last_played(it->site->store, play);

    if (!played)
        fault_raise(FAULT_DAMAGED, "its latest turn is missing");
    return played < it->cutoff;
}

/* A play with a save is kept, since its player means to come back. The automatic save that
 * RESTORE and RESTART make does not count. */
static bool is_spared(struct pruner *it, const struct stored_play *play)
{
    struct saves saves = store_saves(it->site->store, it->scratch, play->key);

    EACH (save, &saves)
        if (!it->even_saved && !text_equal(save->key, AUTOSAVE_KEY))
            return true;
    return false;
}

static bool should_delete(void *context, const struct stored_play *play)
{
    return is_idle(context, play) && !is_spared(context, play);
}

/* Most plays are kept, which needs only a read. One that is to be deleted is checked again under
 * the write lock, in case it has just been played. */
static void prune_play(void *context)
{
    struct pruner *it = context;
    struct store *store = it->site->store;
    struct stored_play play;

    store_begin_read(store);
    bool idle = store_play(store, it->scratch, it->key, &play) && is_idle(it, &play);
    bool spared = idle && is_spared(it, &play);
    store_end_read(store);

    it->spared += spared;
    if (!idle || spared)
        return;
    it->plays += it->dry || store_delete_play(store, it->scratch, it->key, should_delete, it);
    if (!it->dry)
        store_sweep(store);
}

static void prune_plays(void *context)
{
    struct pruner *it = context;
    struct store *store = it->site->store;
    struct fault fault;

    for (it->key = INT64_MIN; store_next_play(store, &it->key); arena_reset(it->scratch)) {
        if (fault_catch(prune_play, it, &fault))
            continue;
        store_rollback(store);
        if (fault.kind != FAULT_DAMAGED)
            fault_reraise(&fault);
        it->damaged++;
    }
    if (!it->dry)
        store_sweep(store); /* finishes any earlier deletion that was interrupted */
}

static void remove_if_stale(struct pruner *it, const char *path)
{
    struct stat file;

    if (lstat(path, &file) != 0 || !S_ISREG(file.st_mode) ||
        file.st_mtime >= time(NULL) - STRAY_SECONDS)
        return;
    check_errno(it->dry || unlink(path) == 0 || errno == ENOENT, path, "removed");
    it->files++;
}

/* The check is repeated under the write lock. Whoever starts to use a game file holds that lock
 * while recording it and checking that it exists, so a file cannot be removed in between. */
static void remove_if_unused(struct pruner *it, const char *hash)
{
    struct store *store = it->site->store;

    if (store_hash_is_used(store, hash))
        return;
    store_begin_write(store);
    store_use_reserve(store, 0);

    bool unused = !store_hash_is_used(store, hash);
    if (unused && !it->dry)
        check_errno(storage_remove(store, it->site->arena, hash), hash, "removed");
    store_end_write(store);
    it->files += unused;
}

/* Only files with names that Lamplight itself gives are removed. */
static void prune_files(struct pruner *it)
{
    struct arena *arena = it->site->arena;
    const char *folder = it->site->folder;
    struct strings names = list_folder(arena, folder);

    EACH (name, &names)
        if (text_starts(*name, "upload-"))
            remove_if_stale(it, text_format(arena, "%s/%s", folder, *name));

    names = list_folder(arena, text_format(arena, "%s/games", folder));
    EACH (name, &names)
        if (storage_is_hash(text_slice(arena, *name, strcspn(*name, "."))) &&
            text_ends(*name, ".new"))
            remove_if_stale(it, text_format(arena, "%s/games/%s", folder, *name));

    names = storage_list(it->site->store, arena);
    EACH (hash, &names)
        remove_if_unused(it, *hash);
}

static int64_t days_of(const struct call *call)
{
    int64_t days = 0;

    cli_number(call, "--days", 1, MOST_DAYS, &days);
    return days;
}

static enum status prune(struct site_folder *site)
{
    struct arena *arena = site->arena;
    struct pruner it = {
        .site = site,
        .scratch = &site->call->scratch,
        .dry = cli_option(site->call, "--dry-run"),
        .even_saved = cli_option(site->call, "--even-saved"),
        .cutoff = time(NULL) - days_of(site->call) * DAY,
    };
    const char *deleted = it.dry ? "Would delete" : "Deleted";
    struct fault fault;
    bool finished = fault_catch(prune_plays, &it, &fault);

    printf("%s %s with no turn in %s.\n", deleted, plural_count(arena, it.plays, "play"),
           plural_count(arena, days_of(site->call), "day"));
    if (it.spared)
        printf("Spared %s with saves, which --even-saved would delete.\n",
               plural_count(arena, it.spared, "play"));
    if (it.damaged)
        printf("Passed over %s. Run `lamplight verify`.\n",
               plural_count(arena, it.damaged, "damaged play"));
    if (!finished)
        fault_reraise(&fault);
    prune_files(&it);
    printf("%s %s.\n", deleted, plural_count(arena, it.files, "stray file"));
    return STATUS_OK;
}

static enum status run(struct call *call)
{
    days_of(call); /* rejects a bad --days before the site is opened */
    return site_folder_run(call, prune);
}

const struct subcommand cli_prune = {
    .name = "prune",
    .operands = "",
    .summary = "Delete abandoned plays and stray files",
    .details = "A play is abandoned if it has had no turn for N days. One whose player has made\n"
               "a save is spared. Stray files are unfinished uploads, and game files that no\n"
               "release or draft needs. The site may be in use. There is no undoing this.",
    .options =
        (const struct cli_option[]){
            {"--data", "DIR", "the site's folder", true},
            {"--days", "N", "how long a play may lie untouched", true},
            {"--even-saved", NULL, "do not spare plays that have saves", false},
            {"--dry-run", NULL, "say what would be deleted, and delete nothing", false},
            {0},
        },
    .run = run,
};
