/* All of a story's own prose, cut into passages that are each printed whole or not at all. */
#ifndef COMPILER_LINT_PROSE_INDEX_H
#define COMPILER_LINT_PROSE_INDEX_H

#include "base/vec.h"

struct compilation;

struct prose_entry {
    const char *file;
    int line, offset;
    const char *excerpt; /* how it begins, in quotes */

    /* What a ledger calls it. A value may also have been stored as bare text, with no file. */
    const char *key, *stored_key;
};

struct prose_index {
    struct arena *arena;
    VEC_OF(struct prose_entry);
};

/* A reviewer (see compiler/compile.h), whose context is the struct prose_index that it is to fill,
 * in the order of files and lines. */
void prose_index_fill(struct compilation *comp, void *context);

#endif
