/* The statements for the history of drafts, and the accounting of its size against the quota. */
#include "store/site/draft_history.h"

#include "store/site/connection.h"
#include "store/site/draft_pieces.h"

/* What a change costs in quota besides its files' bytes. This also bounds how many there can be. */
enum { CHANGE_COST = 4096, CHANGED_FILE_COST = 512 };

enum {
    TOTALS,
    TOTALS_ADD,
    TOTALS_RESIZE,
    TOTALS_COUNT_DROP,
    OWNER_SIZE,
    CHANGES,
    CHANGE_ADD,
    CHANGE_UNCOUNT,
    CHANGE_REMOVE,
    OLDEST,
    FILES,
    FILE_ADD,
    FILES_REMOVE,
    CONTENT,
    CONTENT_SIZE,
    CONTENT_ADD,
    CONTENT_COPY,
    CONTENT_REMOVE,
    UNSHARED_REMOVE,
    ALL_CONTENT_REMOVE,
    ALL_FILES_REMOVE,
    ALL_CHANGES_REMOVE,
    TOTALS_REMOVE,
};

/* The rows of draft_content that the change :number names, and no other does. */
#define UNSHARED_CONTENT                                                                           \
    " FROM draft_content WHERE draft = :draft AND version IN"                                      \
    " (SELECT old_version FROM draft_change_file WHERE draft = :draft AND number = :number"        \
    " UNION SELECT new_version FROM draft_change_file WHERE draft = :draft AND number = :number)"  \
    " AND NOT EXISTS (SELECT 1 FROM draft_change_file"                                             \
    " WHERE draft = :draft AND old_version = version AND number <> :number)"                       \
    " AND NOT EXISTS (SELECT 1 FROM draft_change_file"                                             \
    " WHERE draft = :draft AND new_version = version AND number <> :number)"

const struct statement_set draft_history_statements = {
    .name = "the history of drafts",
    .if_broken = FAULT_DAMAGED,

    .statements[TOTALS] = "SELECT latest, dropped FROM draft_history WHERE draft = :draft",
    .statements[TOTALS_ADD] =
        "INSERT INTO draft_history (draft, owner, latest, dropped, size)"
        " VALUES (:draft, :owner, :latest, 0, :size) ON CONFLICT (draft) DO UPDATE"
        " SET latest = excluded.latest, size = draft_history.size + excluded.size",
    .statements[TOTALS_RESIZE] = "UPDATE draft_history SET size = size + :by WHERE draft = :draft",
    .statements[TOTALS_COUNT_DROP] =
        "UPDATE draft_history SET dropped = dropped + 1 WHERE draft = :draft",
    .statements[OWNER_SIZE] =
        "SELECT CAST(sum(size) AS BIGINT) FROM draft_history WHERE owner = :owner",

    .statements[CHANGES] =
        "SELECT owner, number, made, kind, summary, undoes, discards FROM draft_change"
        " WHERE draft = :draft AND number <= :highest ORDER BY number DESC LIMIT :most",
    .statements[CHANGE_ADD] =
        "INSERT INTO draft_change (draft, owner, number, made, kind, summary, undoes, discards, "
        "size)"
        " VALUES (:draft, :owner, :number, :made, :kind, :summary, :undoes, :discards, :size)",
    .statements[CHANGE_UNCOUNT] =
        "UPDATE draft_history SET size = size - (SELECT coalesce(sum(size), 0)" UNSHARED_CONTENT
        ") - (SELECT coalesce(sum(size), 0) FROM draft_change"
        " WHERE draft = :draft AND number = :number) WHERE draft = :draft",
    .statements[CHANGE_REMOVE] =
        "DELETE FROM draft_change WHERE draft = :draft AND number = :number",
    .statements[OLDEST] =
        "SELECT draft, number FROM draft_change WHERE owner = :owner"
        " AND id < (SELECT max(id) FROM draft_change WHERE owner = :owner) AND id <>"
        " coalesce((SELECT max(id) FROM draft_change WHERE owner = :owner AND discards = 1), 0)"
        " ORDER BY id LIMIT 1",

    .statements[FILES] = "SELECT path, old_version, new_version FROM draft_change_file"
                         " WHERE draft = :draft AND number = :number ORDER BY path",
    .statements[FILE_ADD] =
        "INSERT INTO draft_change_file (draft, number, path, old_version, new_version)"
        " VALUES (:draft, :number, :path, :old_version, :new_version)",
    .statements[FILES_REMOVE] =
        "DELETE FROM draft_change_file WHERE draft = :draft AND number = :number",

    .statements[CONTENT] =
        "SELECT " PIECE_COLUMNS " FROM"
        " (SELECT draft, version, size, bytes FROM draft_content"
        " WHERE draft = :draft AND version = :version UNION ALL"
        " SELECT slug, version, size, bytes FROM draft_file"
        " WHERE slug = :draft AND version = :version LIMIT 1) AS file" JOIN_PIECES("draft",
                                                                                   "version"),
    .statements[CONTENT_SIZE] =
        "SELECT size FROM draft_content WHERE draft = :draft AND version = :version",
    .statements[CONTENT_ADD] = "INSERT INTO draft_content (draft, version, size, bytes)"
                               " VALUES (:draft, :version, :size, :bytes)",
    .statements[CONTENT_COPY] =
        "INSERT INTO draft_content (draft, version, size, bytes)"
        " SELECT slug, version, size, bytes FROM draft_file WHERE slug = :draft AND path = :path",
    .statements[CONTENT_REMOVE] =
        "DELETE FROM draft_content WHERE draft = :draft AND version = :version",
    .statements[UNSHARED_REMOVE] = "DELETE" UNSHARED_CONTENT,

    .statements[ALL_CONTENT_REMOVE] = "DELETE FROM draft_content WHERE draft = :draft",
    .statements[ALL_FILES_REMOVE] = "DELETE FROM draft_change_file WHERE draft = :draft",
    .statements[ALL_CHANGES_REMOVE] = "DELETE FROM draft_change WHERE draft = :draft",
    .statements[TOTALS_REMOVE] = "DELETE FROM draft_history WHERE draft = :draft",
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &draft_history_statements);
}

struct history_totals store_history_totals(struct store *store, const char *draft)
{
    struct query query = SQL_QUERY(db_of(store), TOTALS, sql_text(draft));
    struct history_totals totals = {0};

    if (query_next(&query))
        totals = (struct history_totals){query_number(&query, 0), query_number(&query, 1)};
    query_end(&query);
    return totals;
}

struct draft_changes store_draft_changes(struct store *store, struct arena *arena,
                                         const char *draft, int64_t highest, int most)
{
    struct query query =
        SQL_QUERY(db_of(store), CHANGES, sql_text(draft), sql_number(highest), sql_number(most));
    struct draft_changes changes = {0};

    while (query_next(&query))
        PUSH(arena, &changes,
             (struct draft_change){
                 .draft = draft,
                 .owner = query_number(&query, 0),
                 .number = query_number(&query, 1),
                 .made = query_number(&query, 2),
                 .kind = query_text(&query, arena, 3),
                 .summary = query_text(&query, arena, 4),
                 .undoes = query_number(&query, 5),
                 .discards = query_number(&query, 6) != 0,
             });
    return changes;
}

bool store_draft_change(struct store *store, struct arena *arena, const char *draft, int64_t number,
                        struct draft_change *change)
{
    struct draft_changes found = store_draft_changes(store, arena, draft, number, 1);

    if (!found.count || found.items[0].number != number)
        return false;
    *change = found.items[0];

    struct query query = SQL_QUERY(db_of(store), FILES, sql_text(draft), sql_number(number));
    while (query_next(&query))
        PUSH(arena, &change->files,
             (struct changed_file){query_text(&query, arena, 0), query_text(&query, arena, 1),
                                   query_text(&query, arena, 2)});
    return true;
}

void store_add_draft_change(struct store *store, struct draft_change *change)
{
    struct sql_value draft = sql_text(change->draft);
    struct sql_value size =
        sql_number(CHANGE_COST + (int64_t)change->files.count * CHANGED_FILE_COST);

    change->number = store_history_totals(store, change->draft).latest + 1;

    struct sql_value number = sql_number(change->number);
    SQL_RUN(db_of(store), TOTALS_ADD, draft, sql_number(change->owner), number, size);
    SQL_RUN(db_of(store), CHANGE_ADD, draft, sql_number(change->owner), number,
            sql_number(change->made), sql_text(change->kind), sql_text(change->summary),
            sql_number(change->undoes), sql_number(change->discards), size);
    EACH (file, &change->files)
        SQL_RUN(db_of(store), FILE_ADD, draft, number, sql_text(file->path),
                sql_text(file->old_version), sql_text(file->new_version));
}

void store_remove_draft_change(struct store *store, const char *draft, int64_t number)
{
    static const int steps[] = {CHANGE_UNCOUNT, UNSHARED_REMOVE, FILES_REMOVE, CHANGE_REMOVE};

    for (int i = 0; i < COUNT_OF(steps); i++)
        SQL_RUN(db_of(store), steps[i], sql_text(draft), sql_number(number));
}

void store_remove_history(struct store *store, const char *draft)
{
    static const int steps[] = {ALL_CONTENT_REMOVE, ALL_FILES_REMOVE, ALL_CHANGES_REMOVE,
                                TOTALS_REMOVE};

    for (int i = 0; i < COUNT_OF(steps); i++)
        SQL_RUN(db_of(store), steps[i], sql_text(draft));
}

/* Returns -1 if the version is not kept. */
static int64_t content_size(struct store *store, const char *draft, const char *version)
{
    struct query query = SQL_QUERY(db_of(store), CONTENT_SIZE, sql_text(draft), sql_text(version));
    int64_t size = query_next(&query) ? query_number(&query, 0) : -1;

    query_end(&query);
    return size;
}

void store_keep_content(struct store *store, const char *draft, int64_t owner,
                        const struct draft_file *file)
{
    struct sql_value size = sql_number((int64_t)file->size);

    if (content_size(store, draft, file->version) >= 0)
        return;
    store_add_pieces(store, draft, owner, file);
    if (file->bytes)
        SQL_RUN(db_of(store), CONTENT_ADD, sql_text(draft), sql_text(file->version), size,
                sql_blob("", 0));
    else
        SQL_RUN(db_of(store), CONTENT_COPY, sql_text(draft), sql_text(file->path));
    SQL_RUN(db_of(store), TOTALS_RESIZE, size, sql_text(draft));
}

void store_drop_content(struct store *store, const char *draft, const char *version)
{
    int64_t size = content_size(store, draft, version);

    if (size < 0)
        return;
    SQL_RUN(db_of(store), CONTENT_REMOVE, sql_text(draft), sql_text(version));
    SQL_RUN(db_of(store), TOTALS_RESIZE, sql_number(-size), sql_text(draft));
}

void store_read_content(struct store *store, struct arena *arena, const char *draft,
                        struct draft_file *file)
{
    struct query query = SQL_QUERY(db_of(store), CONTENT, sql_text(draft), sql_text(file->version));

    if (!query_next(&query))
        sql_raise_broken(query.database, "an earlier version of a file is missing");
    store_read_pieces(&query, arena, file);
}

int64_t store_history_bytes(struct store *store, int64_t owner)
{
    return query_scalar(SQL_QUERY(db_of(store), OWNER_SIZE, sql_number(owner)));
}

static bool is_over_quota(struct store *store, int64_t owner, int64_t quota)
{
    return store_history_bytes(store, owner) + store_draft_bytes(store, owner) > quota;
}

/* Within a write. False if it stopped because no more need be removed, or may be. */
static bool remove_some_changes(struct store *store, struct arena *arena, int64_t owner,
                                int64_t quota)
{
    enum { CHANGES_A_WRITE = 20 };
    int64_t room = quota - store_draft_bytes(store, owner);

    for (int i = 0; i < CHANGES_A_WRITE; i++) {
        if (store_history_bytes(store, owner) <= room)
            return false;

        struct query query = SQL_QUERY(db_of(store), OLDEST, sql_number(owner));
        if (!query_next(&query))
            return false;

        const char *draft = query_text(&query, arena, 0);
        int64_t number = query_number(&query, 1);
        query_end(&query);
        store_remove_draft_change(store, draft, number);
        SQL_RUN(db_of(store), TOTALS_COUNT_DROP, sql_text(draft));
    }
    return true;
}

void store_trim_history(struct store *store, struct arena *arena, int64_t owner, int64_t quota)
{
    for (bool more = is_over_quota(store, owner, quota); more;) {
        store_pause_for_writers();
        store_begin_write(store);
        store_use_reserve(store, 0);
        more = remove_some_changes(store, arena, owner, quota);
        store_end_write(store);
    }
}
