/* `lamplight restore`: makes a site from a backup. The backup is copied first, and it is the
 * copy that is verified and migrated, so the backup is only ever read. */
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/host/site_copy.h"
#include "cli/host/verify.h"
#include "store/admin/copy_database.h"

enum { NEW_SITE_MODE = 0750, FOLDER_MODE = 0770, FILE_MODE = 0660 };

struct restoration {
    struct call *call;
    struct arena *arena;
    const char *backup, *folder;
    bool made_folder;
    struct stat owner;
};

/* It is empty only if the restore has failed. */
static void remove_if_empty(void *folder)
{
    rmdir(folder);
}

/* Makes or checks the site's folder, and decides who will own the site: the folder's owner if it
 * exists, or else the owner of the site that was backed up. */
static void claim_folder(struct restoration *it)
{
    it->owner = site_folder_find_database(it->arena, it->backup);
    it->made_folder = mkdir(it->folder, NEW_SITE_MODE) == 0;
    if (it->made_folder) {
        cli_defer(it->call, remove_if_empty, (char *)it->folder);
        return;
    }
    check_errno(errno == EEXIST && stat(it->folder, &it->owner) == 0, it->folder, "made");

    struct strings names = list_folder(it->arena, it->folder);
    EACH (name, &names)
        if (text_starts(*name, "plays.db") || text_among(*name, "games " STORE_URL_FILE))
            fault_raise(FAULT_INPUT,
                        "there is a site here already, and a restore never replaces one. Stop its "
                        "server and move it aside, or name another folder");
    if (geteuid() != 0 && geteuid() != it->owner.st_uid && !(it->owner.st_mode & S_ISGID))
        fault_raise(FAULT_INPUT, "this folder is another user's, who could not write what you put "
                                 "in it. Run this as that user, or as root");
}

static void set_owner(const struct restoration *it, const char *path, mode_t mode)
{
    int file = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);

    check_errno(file >= 0 && fchmod(file, mode) == 0 &&
                    (geteuid() != 0 || fchown(file, it->owner.st_uid, it->owner.st_gid) == 0),
                path, "given to the site's owner");
    close(file);
}

/* Moves the copy into the site's folder. The database goes last, because until it is there a
 * server sees no site. */
static void install(const struct restoration *it, const struct site_copy *copy)
{
    const char *games = text_format(it->arena, "%s/games", it->folder);
    const char *database = text_format(it->arena, "%s/plays.db", it->folder);
    struct strings names = list_folder(it->arena, copy->games);

    EACH (name, &names)
        set_owner(it, text_format(it->arena, "%s/%s", copy->games, *name), FILE_MODE);
    set_owner(it, copy->games, FOLDER_MODE | (it->owner.st_mode & S_ISGID));
    set_owner(it, copy->database, FILE_MODE);
    if (it->made_folder)
        set_owner(it, it->folder, NEW_SITE_MODE);
    check_errno(rename(copy->games, games) == 0, games, "made");

    /* Unlike rename(), this fails if someone has made a site here meanwhile. */
    check_errno(link(copy->database, database) == 0, database, "made");
    site_copy_sync(it->folder);
}

static enum status run(struct call *call)
{
    struct arena *arena = call->arena;
    struct restoration it = {call, arena, call->operands.items[0],
                             .folder = cli_option(call, "--data")};

    call->subject = it.folder;
    claim_folder(&it);

    struct site_copy *copy = site_copy_begin(call, store_open(arena, it.backup),
                                             text_format(arena, "%s/unfinished-", it.folder));
    site_copy_database(copy);

    struct needed_files files = store_needed_files(copy->store, arena);
    site_copy_games(copy, &files);
    if (!verify_site(call, copy->store, copy->source, it.backup) && !cli_option(call, "--anyway"))
        fault_raise(FAULT_DAMAGED, "nothing was restored. Use another backup; or --anyway, to have "
                                   "this one with its faults");
    copy_make_servable(copy->store);
    site_copy_finish(copy);
    install(&it, copy);

    const struct passwd *user = getpwuid(site_folder_find_database(it.arena, it.folder).st_uid);
    printf("Restored to %s, for a server that runs as %s.\n", it.folder,
           user ? user->pw_name : "its owner");
    return STATUS_OK;
}

const struct subcommand cli_restore = {
    .name = "restore",
    .operands = "BACKUP",
    .least = 1,
    .most = 1,
    .summary = "Make a site from a backup",
    .details = "The backup is verified first, and is not changed. DIR must not hold a site:\n"
               "move the old one aside. Plays, links and sign-ins work as they did. Run as\n"
               "root, it gives the site to DIR's owner, or if DIR is new to its former owner.",
    .options =
        (const struct cli_option[]){
            {"--data", "DIR", "the folder for the site", true},
            {"--anyway", NULL, "restore it even if it has faults", false},
            {0},
        },
    .run = run,
};
