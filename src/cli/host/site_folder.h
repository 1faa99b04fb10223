/* What the commands of upkeep share: a site's folder, seen as files that have an owner. */
#ifndef CLI_HOST_SITE_FOLDER_H
#define CLI_HOST_SITE_FOLDER_H

#include <sys/stat.h>

#include "cli/cli.h"
#include "store/admin/maintenance.h"

/* One of those commands at work on one folder. */
struct site_folder {
    const struct call *call;
    struct arena *arena;
    const char *folder;
    struct stat database; /* for its owner and group */
    struct store *store;
};

/* Connects to the folder's database and runs the work. Root does so as the database's owner, since
 * even reading makes files that the server must be able to write; anyone else who is not the owner
 * is refused. A fault is printed, and gives STATUS_FAULT. */
enum status site_folder_run(const struct call *call, const char *folder,
                            enum status (*work)(struct site_folder *premises));

/* Lets root be root again, for files outside the site. */
void site_folder_regain_root(void);

/* Raises a fault that says so unless the folder has plays.db. */
struct stat site_folder_find_database(struct arena *arena, const char *folder);

/* "games/….db, which is release 3 of cloak, is missing". */
const char *site_folder_flaw(struct arena *arena, const struct needed_file *file, const char *flaw);

/* Prints them. Without --anyway they are errors, and a fault is raised that begins with `outcome`.
 */
void site_folder_report_flaws(const struct site_folder *site, const struct strings *flaws,
                              const char *outcome);

/* The names in a folder, in order; none if there is no such folder. */
struct strings list_folder(struct arena *arena, const char *folder);

/* "1 play", "2 plays". */
const char *plural_count(struct arena *arena, int64_t count, const char *noun);

/* Raises a fault with errno's reason, unless `done`. */
void check_errno(bool done, const char *path, const char *participle);

#endif
