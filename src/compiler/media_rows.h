/* Pictures and recordings: finding their files, checking them, and writing their rows. */
#ifndef COMPILER_MEDIA_ROWS_H
#define COMPILER_MEDIA_ROWS_H

#include "compiler/compilation.h"

/* Where the files that a story names are to be had, and those that it has been found to need. */
struct media_files {
    struct arena *arena;              /* the package's */
    const char *folder;               /* on disk; or null, and they are among `given` */
    const struct source_files *given; /* may hold any other files too */
    size_t total;                     /* of the story's files so far */
    struct source_files kept;
};

/* Needs the dialogue's nodes. */
void media_rows_put(struct compilation *comp, struct media_files *media);

/* Checks the cover, the accent and each thing's picture. Needs the things' qualities. */
void media_rows_check_uses(struct compilation *comp);

#endif
