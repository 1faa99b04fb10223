/* The stories that a new game can start as. */
#ifndef SITE_AUTHORING_STARTER_STORIES_H
#define SITE_AUTHORING_STARTER_STORIES_H

#include "compiler/compile.h"

struct starter_story {
    const char *name, *label, *summary;
    const char *folder; /* among the embedded files */
};

/* `lamplight new` uses the first. The list ends with an entry that has no name. */
extern const struct starter_story starter_stories[];

/* The story's files, with that title and a new IFID filled in. */
struct source_files starter_files(struct arena *arena, const struct starter_story *starter,
                                  const char *title);

#endif
