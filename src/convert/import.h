/* One import: a file in another format, being turned into a story's source. This is what every
 * importer is given, and what it can call. detect/detect_and_import.h lists the importers and runs
 * them. */
#ifndef CONVERT_IMPORT_H
#define CONVERT_IMPORT_H

#include "compiler/compile.h"
#include "compiler/yaml/decode_text.h"
#include "convert/yaml_writer.h"

struct import {
    /* The caller gives these. */
    struct arena *arena;
    const char *path;  /* what to call the file in diagnostics; it is never opened */
    const char *bytes; /* any at all, followed by a NUL */
    size_t size;
    const char *ifid;    /* for the new story, or null */
    bool drops_comments; /* the caller discards comments, so omissions must not promise any */

    /* The result. */
    struct source_files files;
    struct diagnostics omissions; /* a warning for each thing that was not carried over */
    struct diagnostics errors;
};

struct import_format {
    const char *name;   /* as in "this is not a Trizbort map" */
    const char *ending; /* of its files' names, for one that `recognises` fails on */

    /* Is shown only the start of the file, so that a file which is damaged further on is still
     * recognised, and gets an error that says where the damage is. */
    bool (*recognises)(struct arena *arena, struct decoded opening);
    void (*convert)(struct import *import);
};

/* A position in the file that is being imported. Both count from 1. */
struct import_pos {
    int line, column;
};

/* Moves a position past one byte of UTF-8 text. Columns count characters. */
void import_pos_advance(struct import_pos *place, char byte);

/* Abandons the import. The message says what is wrong, and on a second line how to fix it. */
_Noreturn void import_fail(struct import *import, struct import_pos place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Warns of something that the story will lack, or have in another form. */
void import_omit(struct import *import, struct import_pos place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Adds the `story` section to a file, with the IFID and the title; for a null or empty title, one
 * made from the file's name. Returns the section, for the other facts. */
struct yaml_out *import_facts(const struct import *import, struct yaml_out *file,
                              const char *title);

/* Adds a finished file to the story, under a path such as "story.yaml". */
void import_add_file(struct import *import, const char *path, const struct yaml_out *file);

#endif
