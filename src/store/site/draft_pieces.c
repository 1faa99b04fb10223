/* Adds, reads and removes the pieces of drafts' files. */
#include "store/site/draft_pieces.h"

#include "base/slow_work.h"
#include "store/site/connection.h"

enum {
    PIECE_BYTES = 256 * 1024,
    ROW_BYTES = 4096, /* what a piece costs a write besides its bytes */
};

enum { HAS, ADD, UNUSED, REMOVE_ONE };

#define IS_UNUSED                                                                                  \
    " NOT EXISTS (SELECT 1 FROM draft_file AS file"                                                \
    " WHERE file.slug = draft_piece.draft AND file.version = draft_piece.version)"                 \
    " AND NOT EXISTS (SELECT 1 FROM draft_content AS kept"                                         \
    " WHERE kept.draft = draft_piece.draft AND kept.version = draft_piece.version)"                \
    " AND NOT EXISTS (SELECT 1 FROM pending_upload AS pending WHERE pending.size > 0"              \
    " AND pending.owner = draft_piece.owner AND pending.token = draft_piece.version)"

const struct statement_set draft_piece_statements = {
    .name = "the database of drafts",
    .if_broken = FAULT_DAMAGED,

    .statements[HAS] =
        "SELECT 1 FROM draft_piece WHERE draft = :draft AND version = :version AND start = :start",
    .statements[ADD] = "INSERT INTO draft_piece (draft, version, start, owner, bytes)"
                       " VALUES (:draft, :version, :start, :owner, :bytes)",
    .statements[UNUSED] = "SELECT draft, version, start, length(bytes) FROM draft_piece"
                          " WHERE owner = :owner AND" IS_UNUSED,
    .statements[REMOVE_ONE] = "DELETE FROM draft_piece WHERE draft = :draft"
                              " AND version = :version AND start = :start AND" IS_UNUSED,
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &draft_piece_statements);
}

/* Returns what it cost the write. */
static size_t add_piece(struct store *store, const char *draft, int64_t owner,
                        const struct draft_file *file, size_t start)
{
    size_t size = file->size - start < PIECE_BYTES ? file->size - start : PIECE_BYTES;
    struct sql_value at = sql_number((int64_t)start);

    if (query_scalar(SQL_QUERY(db_of(store), HAS, sql_text(draft), sql_text(file->version), at)))
        return ROW_BYTES;
    SQL_RUN(db_of(store), ADD, sql_text(draft), sql_text(file->version), at, sql_number(owner),
            sql_blob(file->bytes + start, size));
    return ROW_BYTES + size;
}

void store_add_pieces(struct store *store, const char *draft, int64_t owner,
                      const struct draft_file *file)
{
    for (size_t start = 0; file->bytes && start < file->size; start += PIECE_BYTES)
        add_piece(store, draft, owner, file, start);
}

/* Ends the write and begins another, if *cost has reached the most for one. */
static bool renew_write(struct store *store, size_t *cost)
{
    if (*cost < PIECES_WRITE_BYTES)
        return false;
    *cost = 0;
    store_end_write(store);
    store_pause_for_writers();
    store_begin_write(store);
    return true;
}

void store_add_pieces_ahead(struct store *store, const char *draft, int64_t owner,
                            const struct draft_files *files)
{
    int64_t total = 0;
    int64_t done = 0;
    size_t cost = 0;

    EACH (file, files)
        total += file->bytes ? (int64_t)file->size : 0;
    if (total <= PIECES_WRITE_BYTES)
        return;
    store_begin_write(store);
    EACH (file, files) {
        for (size_t start = 0; file->bytes && start < file->size; start += PIECE_BYTES) {
            renew_write(store, &cost);
            cost += add_piece(store, draft, owner, file, start);
            slow_work_progress("Saving the files", done + (int64_t)start, total);
        }
        done += file->bytes ? (int64_t)file->size : 0;
    }
    store_end_write(store);
    store_pause_for_writers();
}

struct piece {
    const char *draft, *version;
    int64_t start, size;
};

/* The search is made without the lock, so each piece is checked again as it is removed. */
void store_remove_unused_pieces(struct store *store, struct arena *arena, int64_t owner)
{
    struct query query = SQL_QUERY(db_of(store), UNUSED, sql_number(owner));
    struct {
        VEC_OF(struct piece);
    } unused = {0};
    size_t cost = 0;

    while (query_next(&query))
        PUSH(arena, &unused,
             (struct piece){query_text(&query, arena, 0), query_text(&query, arena, 1),
                            query_number(&query, 2), query_number(&query, 3)});
    if (!unused.count)
        return;
    store_begin_write(store);
    store_use_reserve(store, 0);
    EACH (piece, &unused) {
        if (renew_write(store, &cost))
            store_use_reserve(store, 0);
        SQL_RUN(db_of(store), REMOVE_ONE, sql_text(piece->draft), sql_text(piece->version),
                sql_number(piece->start));
        cost += ROW_BYTES + (size_t)piece->size;
        slow_work_progress("Removing old files", piece - unused.items, unused.count);
    }
    store_end_write(store);
}

void store_read_pieces(struct query *query, struct arena *arena, struct draft_file *file)
{
    enum { SIZE, START, BYTES };
    int64_t size = query_number(query, SIZE);
    int64_t found = 0;
    size_t length = 0;

    /* With no pieces, the row's own bytes are all of the file. */
    if (!query_peek(query, START, &length)) {
        file->bytes = query_bytes(query, arena, BYTES, &file->size);
        if (size && !file->size)
            sql_raise_broken(query->database, "a file's bytes are missing");
        query_end(query);
        return;
    }
    slow_work_count(size / 8); /* they are only copied, and not parsed */

    char *bytes = NEW_ARRAY(arena, char, size + 1);
    do {
        int64_t start = query_number(query, START);
        const char *piece = query_peek(query, BYTES, &length);

        if (start < 0 || start > size - (int64_t)length)
            sql_raise_broken(query->database, "a file is longer than its stated size");
        memcpy(bytes + start, piece, length);
        found += (int64_t)length;
    } while (query_next(query));
    if (found != size)
        sql_raise_broken(query->database, "some of a file's bytes are missing");
    file->bytes = bytes;
    file->size = (size_t)size;
}
