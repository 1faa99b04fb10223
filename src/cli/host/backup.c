/* `lamplight backup`: copies a site while it is being served. */
#include <libgen.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/host/site_copy.h"

enum { MOST_TRIES = 5 };

/* Copies the database and its game files, and returns a sentence for each file that is missing
 * or damaged.
 *
 * When an author rebuilds a draft, its old game file is deleted, although the copy of the
 * database may still name it. So the files are copied both before and after the database. If a
 * file was made and deleted in between, the flaws differ, and the copy is tried again. */
static struct strings copy_site(struct site_copy *copy)
{
    struct arena *arena = copy->arena;
    struct needed_files files = store_needed_files(copy->source, arena);
    struct strings flaws = site_copy_games(copy, &files);

    for (int tries = 0; tries < MOST_TRIES; tries++) {
        files = store_needed_files(copy->source, arena);
        struct strings before = site_copy_games(copy, &files);

        site_copy_database(copy);
        files = store_needed_files(copy->store, arena);
        flaws = site_copy_games(copy, &files);
        if (!flaws.count ||
            text_equal(text_join(arena, &flaws, "\n"), text_join(arena, &before, "\n")))
            break;
    }
    return flaws;
}

static enum status back_up(struct site_folder *site)
{
    struct arena *arena = site->arena;
    const struct stat *owned = &site->database;
    char *destination = text_copy(arena, cli_option(site->call, "-o"));

    for (size_t end = strlen(destination); end > 1 && destination[end - 1] == '/'; end--)
        destination[end - 1] = '\0';
    site_folder_regain_root();
    if (lstat(destination, &(struct stat){0}) == 0)
        fault_raise(FAULT_INPUT, "%s is there already, and a backup never replaces anything",
                    destination);

    struct site_copy *copy =
        site_copy_begin(site->call, site->store, text_format(arena, "%s.unfinished-", destination));
    struct strings flaws = copy_site(copy);
    site_folder_report_flaws(site, &flaws, "no backup was made");
    site_copy_finish(copy);

    /* A restore by root learns the site's owner from this file. The folder itself stays root's. */
    if (geteuid() == 0 && lchown(copy->database, owned->st_uid, owned->st_gid) != 0)
        fputs("lamplight: warning: the backup cannot record who owns the site\n", stderr);
    check_errno(rename(copy->folder, destination) == 0, destination, "made");
    site_copy_sync(dirname(text_copy(arena, destination)));

    struct strings games = list_folder(arena, text_format(arena, "%s/games", destination));
    printf("Copied the database and %s to %s.\n", plural_count(arena, games.count, "game file"),
           destination);
    return STATUS_OK;
}

static enum status run(struct call *call)
{
    return site_folder_run(call, back_up);
}

const struct subcommand cli_backup = {
    .name = "backup",
    .operands = "",
    .summary = "Copy a site, even while it is being played",
    .details = "The backup is a new folder that only you can read. It holds the database as it\n"
               "was at one moment, and every game file that it names. Players do not wait.\n"
               "It is made whole or not at all, and never replaces anything.",
    .options =
        (const struct cli_option[]){
            {"--data", "DIR", "the site's folder", true},
            {"-o", "DEST", "the folder to make", true},
            {"--anyway", NULL, "leave out game files that are missing or damaged", false},
            {0},
        },
    .run = run,
};
