/* `lamplight move`: takes a site from plays.db to PostgreSQL, while it is being served. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/host/site_folder.h"
#include "store/admin/copy_database.h"
#include "store/site/game_storage.h"
#include "store/sql/disk.h"

#define OLD_DATABASE "plays.db.old"

enum { MOST_ADDRESS_BYTES = 4000 };

struct site_move {
    struct site_folder *site;
    struct store *to;
    struct dict sent; /* the hashes of the game files that have been uploaded */
};

/* Uploads one game file. Returns what is wrong with the file, or null. */
static const char *send_game(struct site_move *it, const char *hash)
{
    struct arena *scratch = &it->site->call->scratch;
    struct game_image image = {0};

    arena_reset(scratch);
    image.bytes = disk_read(scratch, storage_path(scratch, it->site->folder, hash), &image.size);
    if (!image.bytes)
        return errno == ENOENT ? "missing" : "unreadable";
    if (!text_equal(storage_hash(scratch, image), hash))
        return "damaged";
    storage_upload(it->to, hash, image);
    dict_put(it->site->arena, &it->sent, hash, NULL);
    return NULL;
}

/* Uploads the needed files that have not been sent yet. Returns a sentence for each that is
 * missing or damaged. */
static struct strings send_games(struct site_move *it)
{
    struct arena *arena = it->site->arena;
    struct needed_files files = store_needed_files(it->site->store, arena);
    struct strings flaws = {0};

    EACH (file, &files) {
        const char *flaw = dict_find(&it->sent, file->hash) ? NULL : send_game(it, file->hash);
        if (flaw && file->release) /* a draft's build is left out, and is made again */
            PUSH(arena, &flaws, site_folder_flaw(arena, file, flaw));
    }
    return flaws;
}

/* The string may hold a password, so it is wiped from the arguments, which other users can list. */
static const char *address_of(const struct call *call)
{
    const char *address = cli_option(call, "--to");
    char line[MOST_ADDRESS_BYTES] = "";

    if (text_equal(address, "-")) {
        if (isatty(STDIN_FILENO))
            fputs("Connection string: ", stderr);
        address = fgets(line, sizeof line, stdin) ? line : "";
    }
    address = text_trim(call->arena, address);

    char *argument = (char *)cli_option(call, "--to");
    memset(argument, '-', strlen(argument));
    if (!*address)
        fault_raise(FAULT_INPUT, "--to must give a connection string");
    return address;
}

static void close_store(void *store)
{
    store_close(store);
}

/* Renames plays.db so that it is not mistaken for the live database. Its write-ahead log is
 * renamed with it, since the last turns may be only there. */
static void set_aside(const struct site_folder *site)
{
    static const char *const endings[] = {"", "-wal", "-shm"};

    for (int i = 0; i < COUNT_OF(endings); i++) {
        const char *old = text_format(site->arena, "%s/plays.db%s", site->folder, endings[i]);
        const char *new =
            text_format(site->arena, "%s/" OLD_DATABASE "%s", site->folder, endings[i]);
        if (rename(old, new) != 0 && errno != ENOENT)
            fprintf(stderr, "%s: warning: it is no longer used, but cannot be renamed (%s)\n", old,
                    strerror(errno));
    }
    unlink(text_format(site->arena, "%s/" STORE_RESERVE_FILE, site->folder));
}

static enum status move(struct site_folder *site)
{
    struct site_move it = {.site = site, .to = store_open(site->arena, site->folder)};

    if (store_on_postgres(site->store))
        fault_raise(FAULT_INPUT, "this site is on PostgreSQL already. To take it elsewhere, make a "
                                 "backup, restore that to a new folder, and move that");

    cli_defer(site->call, close_store, it.to);
    check_errno(access(site->folder, W_OK) == 0, site->folder, "written");
    copy_begin_move(it.to, address_of(site->call));

    /* Most game files are sent before the write lock is taken, while turns are still played. */
    send_games(&it);
    store_begin_write(site->store);

    struct strings flaws = send_games(&it);
    site_folder_report_flaws(site, &flaws, "nothing was moved");

    int64_t rows = copy_end_move(site->store, it.to, site->arena);
    set_aside(site);
    printf("Moved %s and %s to PostgreSQL. The site's workers follow by themselves.\n"
           "For another machine, copy " STORE_URL_FILE " to an empty folder there.\n"
           "Once all is well, remove " OLD_DATABASE "*.\n",
           plural_count(site->arena, rows, "row"),
           plural_count(site->arena, it.sent.count, "game file"));
    return STATUS_OK;
}

static enum status run(struct call *call)
{
    return site_folder_run(call, move);
}

const struct subcommand cli_move = {
    .name = "move",
    .operands = "",
    .summary = "Move a site to PostgreSQL, so that several machines can serve it",
    .details =
        "Copies every play, author and game to an empty database, and writes its address\n"
        "to DIR/" STORE_URL_FILE ". The site may be in use, but no turn is played while the rows\n"
        "are copied. It moves whole or not at all. A backup and a restore bring it back.",
    .options =
        (const struct cli_option[]){
            {"--data", "DIR", "the site's folder", true},
            {"--to", "URL", "a PostgreSQL connection string, or - to read one", true},
            {"--anyway", NULL, "leave out game files that are missing or damaged", false},
            {0},
        },
    .run = run,
};
