/* The statements for drafts, their files and pending uploads. */
#include "store/site/drafts.h"

#include <time.h>

#include "store/site/connection.h"
#include "store/site/draft_history.h"
#include "store/site/draft_pieces.h"

enum { PENDING_UPLOAD_SECONDS = 24 * 60 * 60 };

enum {
    DRAFT,
    DRAFTS,
    DRAFT_PUT,
    DRAFT_REMOVE,
    SLUG_TAKEN,
    HASH_USED,
    FILES,
    FILES_REMOVE,
    ONE_FILE,
    FILE_PUT,
    FILE_REMOVE,
    BYTES,
    PENDING,
    PENDING_ADD,
    PENDING_CLEAR,
    PENDING_EXPIRE,
    PENDING_EXPIRED,
    PENDING_REMOVE,
};

#define SELECT_DRAFTS "SELECT slug, title, owner, hash, source, verdict FROM draft"

const struct statement_set draft_statements = {
    .name = "the database of drafts",
    .if_broken = FAULT_DAMAGED,

    .statements[DRAFT] = SELECT_DRAFTS " WHERE slug = :slug",
    .statements[DRAFTS] = SELECT_DRAFTS " WHERE owner = :owner ORDER BY lower(title), slug",
    .statements[DRAFT_PUT] =
        "INSERT INTO draft (slug, title, owner, hash, source, verdict)"
        " VALUES (:slug, :title, :owner, :hash, :source, :verdict) ON CONFLICT (slug) DO UPDATE"
        " SET title = excluded.title, hash = excluded.hash, source = excluded.source,"
        " verdict = excluded.verdict",
    .statements[DRAFT_REMOVE] = "DELETE FROM draft WHERE slug = :slug",
    .statements[SLUG_TAKEN] = "SELECT 1 FROM draft WHERE slug = :slug"
                              " UNION SELECT 1 FROM game WHERE slug = :slug",
    .statements[HASH_USED] = "SELECT 1 FROM draft WHERE hash = :hash"
                             " UNION SELECT 1 FROM release WHERE hash = :hash AND standing <> 2",

    .statements[FILES] =
        "SELECT path, version, size FROM draft_file WHERE slug = :slug ORDER BY path",
    .statements[FILES_REMOVE] = "DELETE FROM draft_file WHERE slug = :slug",
    .statements[ONE_FILE] =
        "SELECT " PIECE_COLUMNS ", file.version FROM draft_file AS file" JOIN_PIECES(
            "slug", "version") " WHERE slug = :slug AND path = :path",
    .statements[FILE_PUT] =
        "INSERT INTO draft_file (slug, path, version, size, bytes)"
        " VALUES (:slug, :path, :version, :size, :bytes) ON CONFLICT (slug, path) DO UPDATE"
        " SET version = excluded.version, size = excluded.size, bytes = excluded.bytes",
    .statements[FILE_REMOVE] = "DELETE FROM draft_file WHERE slug = :slug AND path = :path",
    .statements[BYTES] = "SELECT CAST(sum(size) AS BIGINT)"
                         " FROM draft JOIN draft_file USING (slug) WHERE owner = :id",

    .statements[PENDING] = "SELECT " PIECE_COLUMNS ", name FROM pending_upload AS file" JOIN_PIECES(
        "slug", "token") " WHERE file.owner = :owner AND slug = :slug AND token = :token",
    .statements[PENDING_ADD] =
        "INSERT INTO pending_upload (owner, slug, token, made, name, size, bytes)"
        " VALUES (:owner, :slug, :token, :made, :name, :size, :bytes)",
    .statements[PENDING_CLEAR] = "DELETE FROM pending_upload WHERE owner = :owner",
    .statements[PENDING_EXPIRE] = "DELETE FROM pending_upload WHERE made < :oldest RETURNING owner",
    .statements[PENDING_EXPIRED] = "SELECT 1 FROM pending_upload WHERE made < :oldest",
    .statements[PENDING_REMOVE] = "DELETE FROM pending_upload WHERE slug = :slug",
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &draft_statements);
}

static struct stored_draft draft_in(const struct query *query, struct arena *arena)
{
    return (struct stored_draft){
        .slug = query_text(query, arena, 0),
        .title = query_text(query, arena, 1),
        .owner = query_number(query, 2),
        .hash = query_text_or_null(query, arena, 3),
        .source = query_text(query, arena, 4),
        .diagnostics_json = query_text(query, arena, 5),
    };
}

bool store_draft(struct store *store, struct arena *arena, const char *slug,
                 struct stored_draft *draft)
{
    struct query query = SQL_QUERY(db_of(store), DRAFT, sql_text(slug));
    bool found = query_next(&query);

    if (found)
        *draft = draft_in(&query, arena);
    query_end(&query);
    return found;
}

struct stored_drafts store_drafts_of(struct store *store, struct arena *arena, int64_t owner)
{
    struct query query = SQL_QUERY(db_of(store), DRAFTS, sql_number(owner));
    struct stored_drafts drafts = {0};

    while (query_next(&query))
        PUSH(arena, &drafts, draft_in(&query, arena));
    return drafts;
}

void store_put_draft(struct store *store, const struct stored_draft *draft)
{
    SQL_RUN(db_of(store), DRAFT_PUT, sql_text(draft->slug), sql_text(draft->title),
            sql_number(draft->owner), sql_text(draft->hash), sql_text(draft->source),
            sql_text(draft->diagnostics_json));
}

void store_remove_draft(struct store *store, const char *slug)
{
    store_remove_history(store, slug);
    SQL_RUN(db_of(store), PENDING_REMOVE, sql_text(slug));
    SQL_RUN(db_of(store), FILES_REMOVE, sql_text(slug));
    SQL_RUN(db_of(store), DRAFT_REMOVE, sql_text(slug));
}

bool store_slug_is_taken(struct store *store, const char *slug)
{
    return query_scalar(SQL_QUERY(db_of(store), SLUG_TAKEN, sql_text(slug)));
}

bool store_hash_is_used(struct store *store, const char *hash)
{
    return query_scalar(SQL_QUERY(db_of(store), HASH_USED, sql_text(hash)));
}

static struct draft_file file_in(const struct query *query, struct arena *arena)
{
    return (struct draft_file){query_text(query, arena, 0), query_text(query, arena, 1),
                               (size_t)query_number(query, 2), NULL};
}

struct draft_files store_draft_files(struct store *store, struct arena *arena, const char *slug)
{
    struct query query = SQL_QUERY(db_of(store), FILES, sql_text(slug));
    struct draft_files files = {0};

    while (query_next(&query))
        PUSH(arena, &files, file_in(&query, arena));
    return files;
}

bool store_draft_file(struct store *store, struct arena *arena, const char *slug, const char *path,
                      struct draft_file *file)
{
    struct query query = SQL_QUERY(db_of(store), ONE_FILE, sql_text(slug), sql_text(path));

    if (!query_next(&query))
        return false;
    file->path = text_copy(arena, path);
    file->version = query_text(&query, arena, PIECE_COLUMN_COUNT);
    store_read_pieces(&query, arena, file);
    return true;
}

void store_put_draft_file(struct store *store, const char *slug, const struct draft_file *file)
{
    if (file->bytes)
        SQL_RUN(db_of(store), FILE_PUT, sql_text(slug), sql_text(file->path),
                sql_text(file->version), sql_number((int64_t)file->size), sql_blob("", 0));
    else
        SQL_RUN(db_of(store), FILE_REMOVE, sql_text(slug), sql_text(file->path));
}

int64_t store_draft_bytes(struct store *store, int64_t owner)
{
    return query_scalar(SQL_QUERY(db_of(store), BYTES, sql_number(owner)));
}

void store_put_pending_upload(struct store *store, int64_t owner,
                              const struct pending_upload *upload)
{
    SQL_RUN(db_of(store), PENDING_CLEAR, sql_number(owner));
    SQL_RUN(db_of(store), PENDING_ADD, sql_number(owner), sql_text(upload->slug),
            sql_text(upload->token), sql_number(time(NULL)), sql_text(upload->name),
            sql_number((int64_t)upload->size), sql_blob("", 0));
    store_add_pieces(store, upload->slug, owner,
                     &(struct draft_file){"", upload->token, upload->size, upload->bytes});
}

void store_expire_pending_uploads(struct store *store, struct arena *arena)
{
    struct sql_value oldest = sql_number(time(NULL) - PENDING_UPLOAD_SECONDS);
    struct {
        VEC_OF(int64_t);
    } owners = {0};

    if (!query_scalar(SQL_QUERY(db_of(store), PENDING_EXPIRED, oldest)))
        return;
    store_begin_write(store);
    store_use_reserve(store, 0);

    struct query query = SQL_QUERY(db_of(store), PENDING_EXPIRE, oldest);
    while (query_next(&query))
        PUSH(arena, &owners, query_number(&query, 0));
    store_end_write(store);
    EACH (owner, &owners)
        store_remove_unused_pieces(store, arena, *owner);
}

bool store_pending_upload(struct store *store, struct arena *arena, int64_t owner,
                          struct pending_upload *upload)
{
    struct query query = SQL_QUERY(db_of(store), PENDING, sql_number(owner), sql_text(upload->slug),
                                   sql_text(upload->token));
    struct draft_file file;

    if (!query_next(&query))
        return false;
    upload->name = query_text(&query, arena, PIECE_COLUMN_COUNT);
    store_read_pieces(&query, arena, &file);
    upload->bytes = file.bytes;
    upload->size = file.size;
    return true;
}
