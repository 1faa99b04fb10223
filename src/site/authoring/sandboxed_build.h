/* Compiles what an author sent into a new game file. This runs in the sandbox, because the input is
 * untrusted. Messages call that child process "the checker". */
#ifndef SITE_AUTHORING_SANDBOXED_BUILD_H
#define SITE_AUTHORING_SANDBOXED_BUILD_H

#include "compiler/compile.h"
#include "store/gamefile/game_file.h"

/* Set one of `upload`, `path` and `files`. */
struct build_input {
    const struct source_file *upload; /* a database, a zip, a story file, or a file to import */
    const char *path;                 /* a local story; diagnostics name its files relative to it */
    struct source_files files;        /* with a library of its own under STORY_OWN_LIBRARY */

    const char *ifid; /* for the story that an import makes */
};

struct build_output {
    struct diagnostics diagnostics; /* including lint, and what an import left out */

    const char *format; /* what an upload was read as, such as "game database" */

    /* These two are set only if there was no error. */
    const char *title;
    struct game_image image;

    /* An upload's source, named as in struct build_input. After an error it is empty, unless the
     * upload is a zip that could be read. */
    struct source_files files;
};

/* Every fault in the source, including a passed size limit, is returned as a diagnostic. If the
 * checker times out or dies, FAULT_INTERRUPTED is raised. */
struct build_output sandboxed_build(struct arena *arena, const struct build_input *source);

/* As a JSON array of {"file", "line", "column", "warning", "message"}, and back. */
const char *build_diagnostics_json(struct arena *arena, const struct diagnostics *diagnostics);
struct diagnostics build_diagnostics_parse(struct arena *arena, const char *json);

#endif
