/* A layer is all that one party wrote, the story's author or the library's, merged by section. */
#ifndef COMPILER_MERGE_FILES_H
#define COMPILER_MERGE_FILES_H

#include "compiler/yaml/diagnostics.h"
#include "compiler/yaml/yaml_node.h"
#include "engine/game/package.h"

struct layer {
    bool library;
    const struct source_text *first_source;
    struct {
        VEC_OF(const struct source_text *);
    } sources;
    struct yaml_node *facts;  /* the `story` section, or null */
    struct yaml_node *frames; /* the `frames` section, or null */
    struct yaml_node *last_frame;

    /* The other sections' entries, as written. An entry's shape is that of its section. */
    struct {
        VEC_OF(struct yaml_node *);
    } entries;
};

/* Each reads and checks the shape of its part. `folder` goes before its path in diagnostics. */
void merge_file(struct diag_log *diag, struct layer *layer, const char *folder,
                const struct source_file *file);
void merge_definition(struct diag_log *diag, struct layer *layer, const char *folder,
                      const struct definition *definition);

/* Once all its files are in: joins an entry that has `extend` to this layer's own of that name, if
 * it only adds words or grammar, or is a person or a feeling. That is how an editor changes a
 * definition without rewriting the file that it is in. */
void merge_extensions(struct arena *arena, struct layer *layer);

/* The layer as it would be stored. Call it before anything has been merged into the entries. */
struct definitions layer_definitions(struct arena *arena, const struct layer *layer);

#endif
