/* A copy of a site, put together in a private folder so that nobody ever sees half of one. */
#ifndef CLI_HOST_SITE_COPY_H
#define CLI_HOST_SITE_COPY_H

#include "cli/host/site_folder.h"

struct site_copy {
    struct arena *arena;
    struct store *source;                  /* it need be connected only if it is on PostgreSQL */
    const char *folder, *database, *games; /* null until it is begun */
    struct store *store;                   /* the copy's, while it is open */
};

/* Makes the folder, whose name is the prefix and a few random letters. */
void site_copy_begin(struct site_copy *replica, const char *prefix);

/* Copies the database, in place of any earlier copy, and opens it. */
void site_copy_copy_database(struct site_copy *replica);

/* Copies those that it lacks. Returns a sentence for each that is not fit to be copied. */
struct strings site_copy_copy_games(struct site_copy *replica, const struct needed_files *files);

/* Closes the database, and leaves just it and the files that it needs, all safely on the disk. */
void site_copy_finish(struct site_copy *replica);

/* Waits until a file, or the names in a folder, would outlast a power cut. */
void site_copy_sync(const char *path);

/* Removes whatever is still in the folder, and the folder. */
void site_copy_discard(struct site_copy *replica);

#endif
