/* The stories that a new game can start as. */
#ifndef SITE_AUTHORING_STARTER_STORIES_H
#define SITE_AUTHORING_STARTER_STORIES_H

#include "compiler/compile.h"

struct story_template {
    const char *name, *label, *summary;
    const char *folder; /* among the embedded files */
};

/* The first is that of `lamplight new`, and the last has no name. */
extern const struct story_template templates[];

/* Its files, with that title and a fresh IFID. */
struct source_files template_fill(struct arena *arena, const struct story_template *template,
                                  const char *title);

#endif
