/* An extension is a folder, within a story's, that has an extension.yaml with an `extensions`
 * section. Its definitions join the story's layer, so nothing after this step tells them apart, and
 * a built game needs no extension to be installed. */
#ifndef COMPILER_EXTENSIONS_H
#define COMPILER_EXTENSIONS_H

#include "compiler/merge_files.h"

/* Merges all of a layer's files, which are in order of their paths. An entry of the story's hides
 * an extension's of the same name, or changes it if it has `extend`. Two extensions that define one
 * name are an error, unless the story hides both. */
void extensions_merge_files(struct diag_log *diag, struct layer *layer, const char *folder,
                            const struct source_files *files);

#endif
