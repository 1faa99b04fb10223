/* `lamplight backup`: copies a site while it is being served. */
#include <libgen.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/host/site_copy.h"

enum { MOST_TRIES = 5 };

struct backup {
    struct site_folder *site;
    const char *destination;
    struct site_copy replica;
};

/* An author's next build removes the file of the last, which our copy of the database may still
 * name. So game files are copied before the database as well as after it, and the rare one that
 * came and went in between costs another try. Returns the flaws that remain. */
static struct strings copy_site(struct backup *it)
{
    struct arena *arena = it->site->arena;
    struct needed_files files = store_needed_files(it->site->store, arena);
    struct strings flaws = site_copy_copy_games(&it->replica, &files);

    for (int tries = 0; tries < MOST_TRIES; tries++) {
        files = store_needed_files(it->site->store, arena);
        struct strings before = site_copy_copy_games(&it->replica, &files);

        site_copy_copy_database(&it->replica);
        files = store_needed_files(it->replica.store, arena);
        flaws = site_copy_copy_games(&it->replica, &files);
        if (!flaws.count ||
            text_equal(text_join(arena, &flaws, "\n"), text_join(arena, &before, "\n")))
            break;
    }
    return flaws;
}

static void make_backup(void *context)
{
    struct backup *it = context;
    struct arena *arena = it->site->arena;
    const struct stat *owned = &it->site->database;

    if (lstat(it->destination, &(struct stat){0}) == 0)
        fault_raise(FAULT_INPUT, "%s is there already, and a backup never replaces anything",
                    it->destination);
    site_copy_begin(&it->replica, text_format(arena, "%s.unfinished-", it->destination));

    struct strings flaws = copy_site(it);
    site_folder_report_flaws(it->site, &flaws, "no backup was made");
    site_copy_finish(&it->replica);

    /* This is how a restore by root knows whose the site was. The folder stays root's alone. */
    if (geteuid() == 0 && lchown(it->replica.database, owned->st_uid, owned->st_gid) != 0)
        fputs("lamplight: warning: the backup cannot record who owns the site\n", stderr);
    check_errno(rename(it->replica.folder, it->destination) == 0, it->destination, "made");
    site_copy_sync(dirname(text_copy(arena, it->destination)));
}

static enum status back_up(struct site_folder *site)
{
    char *destination = text_copy(site->arena, cli_option(site->call, "-o"));
    struct backup it = {site, destination, {.arena = site->arena, .source = site->store}};
    struct fault fault;

    for (size_t end = strlen(destination); end > 1 && destination[end - 1] == '/'; end--)
        destination[end - 1] = '\0';
    site_folder_regain_root();
    if (!fault_catch(make_backup, &it, &fault)) {
        site_copy_discard(&it.replica);
        fault_reraise(&fault);
    }

    struct strings games =
        list_folder(site->arena, text_format(site->arena, "%s/games", destination));
    printf("Copied the database and %s to %s.\n",
           plural_count(site->arena, games.count, "game file"), destination);
    return STATUS_OK;
}

static enum status run(const struct call *call)
{
    if (!*cli_option(call, "-o"))
        cli_wrong_call(call, "-o must name a folder");
    return site_folder_run(call, cli_option(call, "--data"), back_up);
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
