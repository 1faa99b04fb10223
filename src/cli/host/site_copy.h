/* A copy of a site, for `backup` and `restore`. It is put together in a private temporary
 * folder, so that nobody ever sees half of one. */
#ifndef CLI_HOST_SITE_COPY_H
#define CLI_HOST_SITE_COPY_H

#include "cli/host/site_folder.h"

struct site_copy {
    struct arena *arena;
    struct store *source; /* need not be connected, unless it is on PostgreSQL */
    const char *folder, *database, *games;
    struct store *store; /* the copy's, while it is open */
};

/* Makes the temporary folder, whose name is the prefix and a few random letters. When the
 * subcommand ends, the folder and anything left in it are removed, unless it has been renamed. */
struct site_copy *site_copy_begin(struct call *call, struct store *source, const char *prefix);

/* Copies the database, in place of any earlier copy, and opens it. */
void site_copy_database(struct site_copy *copy);

/* Copies the game files that the copy lacks. Returns a sentence for each that is missing or
 * damaged. */
struct strings site_copy_games(struct site_copy *copy, const struct needed_files *files);

/* Closes the database, removes every file that it does not need, and syncs the rest to the disk. */
void site_copy_finish(struct site_copy *copy);

/* Waits until a file, or the names in a folder, would outlast a power cut. */
void site_copy_sync(const char *path);

#endif
