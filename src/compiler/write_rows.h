/* From two layers to the rows of a game, checking all that shapes alone cannot. */
#ifndef COMPILER_WRITE_ROWS_H
#define COMPILER_WRITE_ROWS_H

#include "compiler/compilation.h"
#include "compiler/media_rows.h"
#include "compiler/merge_files.h"

/* The draft needs only its notes, its arena and its empty rows. The story must have a sheet.
 * The caller releases the draft's scratch arena and its game, even if this raises a fault. */
void write_rows(struct compilation *comp, struct layer *library, struct layer *story,
                struct media_files *media);

#endif
