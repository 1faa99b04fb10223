/* Laying a story over the library: which of its entries hide, which extend, and under what keys. */
#ifndef COMPILER_APPLY_LIBRARY_H
#define COMPILER_APPLY_LIBRARY_H

#include "compiler/compilation.h"
#include "compiler/merge_files.h"

/* Fills in all of the draft's names but its messages. The layers' entries are altered. */
void apply_library(struct compilation *comp, struct layer *library, struct layer *story);

#endif
