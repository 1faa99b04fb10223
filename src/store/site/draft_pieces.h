/* The bytes of drafts' files, in the pieces that schema/draft_pieces.sql describes. */
#ifndef STORE_SITE_DRAFT_PIECES_H
#define STORE_SITE_DRAFT_PIECES_H

#include "store/site/drafts.h"
#include "store/sql/sql.h"

/* About the most bytes of pieces that one write adds or removes. */
enum { PIECES_WRITE_BYTES = 256 * 1024 };

/* Within a write: stores whichever of the file's pieces are not there. */
void store_add_pieces(struct store *store, const char *draft, int64_t owner,
                      const struct draft_file *file);

/* Outside a write: if the files are too large for one, stores their pieces in several. That leaves
 * store_add_pieces() nothing to do, unless another process has removed them meanwhile. */
void store_add_pieces_ahead(struct store *store, const char *draft, int64_t owner,
                            const struct draft_files *files);

/* Outside a write: removes the author's pieces that nothing names, in short writes. */
void store_remove_unused_pieces(struct store *store, struct arena *arena, int64_t owner);

/* For the store's own statements: the first columns, and the join, of a query for the bytes of the
 * row `file`. One statement reads them all, so they cannot change part of the way through. */
#define PIECE_COLUMNS "file.size, piece.start, coalesce(piece.bytes, file.bytes)"
#define JOIN_PIECES(draft, version)                                                                \
    " LEFT JOIN draft_piece AS piece ON length(file.bytes) = 0"                                    \
    " AND piece.draft = file." draft " AND piece.version = file." version

enum { PIECE_COLUMN_COUNT = 3 };

/* Given such a query at its first row, reads it to its end, and sets the file's size and bytes. */
void store_read_pieces(struct query *query, struct arena *arena, struct draft_file *file);

#endif
