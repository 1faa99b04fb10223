/* `lamplight restore`: makes a site from a backup. It is the copy that is checked, and brought up
 * to date if it is old, so the backup is only ever read. */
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
    const struct call *call;
    struct arena *arena;
    const char *backup, *folder;
    bool made_folder;
    struct stat owner;
    struct site_copy replica;
};

/* The site will belong to the owner of its folder; or, if that is yet to be made, to whoever had
 * the site that was backed up. */
static void claim_folder(struct restoration *it)
{
    it->owner = site_folder_find_database(it->arena, it->backup);
    it->made_folder = mkdir(it->folder, NEW_SITE_MODE) == 0;
    if (it->made_folder)
        return;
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

/* The database goes last: until it is there, a server sees no site. */
static void install(struct restoration *it)
{
    const struct site_copy *replica = &it->replica;
    const char *games = text_format(it->arena, "%s/games", it->folder);
    const char *database = text_format(it->arena, "%s/plays.db", it->folder);
    struct strings names = list_folder(it->arena, replica->games);

    EACH (name, &names)
        set_owner(it, text_format(it->arena, "%s/%s", replica->games, *name), FILE_MODE);
    set_owner(it, replica->games, FOLDER_MODE | (it->owner.st_mode & S_ISGID));
    set_owner(it, replica->database, FILE_MODE);
    if (it->made_folder)
        set_owner(it, it->folder, NEW_SITE_MODE);
    check_errno(rename(replica->games, games) == 0, games, "made");

    /* Unlike rename(), this fails if someone has made a site here meanwhile. */
    check_errno(link(replica->database, database) == 0, database, "made");
    site_copy_sync(it->folder);
}

static void restore(void *context)
{
    struct restoration *it = context;
    struct site_copy *replica = &it->replica;

    claim_folder(it);
    site_copy_begin(replica, text_format(it->arena, "%s/unfinished-", it->folder));
    site_copy_copy_database(replica);

    struct needed_files files = store_needed_files(replica->store, it->arena);
    site_copy_copy_games(replica, &files);
    if (!verify_site(replica->store, replica->source, it->arena, it->backup) &&
        !cli_option(it->call, "--anyway"))
        fault_raise(FAULT_DAMAGED, "nothing was restored. Use another backup; or --anyway, to have "
                                   "this one with its faults");
    copy_make_servable(replica->store);
    site_copy_finish(replica);
    install(it);
}

static enum status run(const struct call *call)
{
    struct restoration it = {
        .call = call,
        .arena = call->arena,
        .folder = cli_option(call, "--data"),
        .backup = call->operands.items[0],
        .replica = {.arena = call->arena,
                    .source = store_open(call->arena, call->operands.items[0])},
    };
    struct fault fault;
    bool done = fault_catch(restore, &it, &fault);

    site_copy_discard(&it.replica);
    if (!done) {
        if (it.made_folder)
            rmdir(it.folder);
        fprintf(stderr, "%s: error: %s\n", it.folder, fault.message);
        return STATUS_FAULT;
    }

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
