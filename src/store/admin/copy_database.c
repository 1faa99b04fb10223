/* Copies every table between SQLite and PostgreSQL, or from one SQLite file to another. One side
 * is always SQLite, which is asked for the list of tables and columns, so a migration needs no
 * change here. */
#include "store/admin/copy_database.h"

#include <errno.h>

#include "store/site/backend_postgres.h"
#include "store/site/plays_url_file.h"
#include "store/sql/sqlite.h"

enum { BUSY_MILLISECONDS = 5000, MOST_COLUMNS = 16 };

enum { TABLES, COLUMNS, SNAPSHOT };

static const struct statement_set catalogue_statements = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[TABLES] = "SELECT name FROM sqlite_schema"
                          " WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name",
    .statements[COLUMNS] = "SELECT name, type FROM pragma_table_info(:table) ORDER BY cid",
    .statements[SNAPSHOT] = "VACUUM INTO :path",
};

struct table_copy {
    struct store *from, *to;
    struct arena *arena;
    int64_t rows;

    /* Of the table in hand. */
    const char *table;
    struct strings columns;
    enum sql_type types[MOST_COLUMNS];
    struct statement_set set;
    struct database reader, writer;
};

enum { READ, WRITE };

static struct database *catalogue(const struct table_copy *it)
{
    return store_statements(store_on_postgres(it->from) ? it->to : it->from, &catalogue_statements);
}

static void find_columns(struct table_copy *it)
{
    struct query query = SQL_QUERY(catalogue(it), COLUMNS, sql_text(it->table));

    for (it->columns = (struct strings){0}; query_next(&query);) {
        const char *type = query_text(&query, it->arena, 1);
        if (it->columns.count == MOST_COLUMNS)
            sql_raise_broken(query.database, "a table has too many columns");
        it->types[it->columns.count] = text_equal(type, "INTEGER") ? SQL_NUMBER
                                       : text_equal(type, "BLOB")  ? SQL_BLOB
                                                                   : SQL_TEXT;
        PUSH(it->arena, &it->columns, query_text(&query, it->arena, 0));
    }
}

/* Returns whether there were any. */
static bool copy_rows(struct table_copy *it)
{
    struct query query = sql_query(&it->reader, READ, NULL, 0);
    int64_t before = it->rows;

    for (; query_next(&query); it->rows++) {
        struct sql_value values[MOST_COLUMNS] = {0};
        for (int i = 0; i < it->columns.count; i++) {
            values[i].type = it->types[i];
            if (it->types[i] == SQL_NUMBER)
                values[i].number = query_number(&query, i);
            else
                values[i].bytes = query_peek(&query, i, &values[i].size);
        }
        sql_run(&it->writer, WRITE, values, it->columns.count);
    }
    return it->rows > before;
}

/* PostgreSQL sends all of a query's rows at once, so it is read through a cursor, 100 at a time.
 * When it is the target, its sequence of ids is moved past the copied rows. */
static void copy_table(void *context)
{
    struct table_copy *it = context;
    struct arena *arena = it->arena;
    const char *names = text_join(arena, &it->columns, ", ");
    const char *select = text_format(arena, "SELECT %s FROM %s", names, it->table);

    it->set.statements[WRITE] = text_format(arena, "INSERT INTO %s (%s) VALUES (:%s)", it->table,
                                            names, text_join(arena, &it->columns, ", :"));
    sql_script(&it->writer, text_format(arena, "DELETE FROM %s", it->table));
    if (store_on_postgres(it->from)) {
        it->set.statements[READ] = "FETCH 100 FROM copying";
        sql_script(&it->reader, text_format(arena, "DECLARE copying CURSOR FOR %s", select));
        while (copy_rows(it))
            continue;
        sql_script(&it->reader, "CLOSE copying");
        return;
    }
    it->set.statements[READ] = select;
    copy_rows(it);
    if (text_equal(it->columns.items[0], "id"))
        sql_script(&it->writer,
                   text_format(arena,
                               "SELECT setval(pg_get_serial_sequence('%s', 'id'), max(id))"
                               " FROM %s",
                               it->table, it->table));
}

static int64_t copy_tables(struct store *from, struct store *to, struct arena *arena)
{
    struct table_copy it = {.from = from, .to = to, .arena = arena};
    struct query query = sql_query(catalogue(&it), TABLES, NULL, 0);
    struct fault fault;

    it.set = (struct statement_set){.name = STORE_NAME, .if_broken = FAULT_DAMAGED};
    it.reader = sql_borrow(&from->database, &it.set);
    it.writer = sql_borrow(&to->database, &it.set);
    while (query_next(&query)) {
        it.table = query_text(&query, arena, 0);
        find_columns(&it);

        bool copied = fault_catch(copy_table, &it, &fault);
        sql_forget(&it.reader);
        sql_forget(&it.writer);
        if (!copied)
            fault_raise(fault.kind, "in the table \"%s\", %s", it.table, fault.message);
    }
    return it.rows;
}

struct snapshot_call {
    struct store *store, *copy;
    struct arena *arena;
    struct database reader;
};

/* A connection that only reads makes no checkpoint, and so has no need of our lock. VACUUM INTO
 * reads in one transaction, log and all, and leaves out the text of deleted plays. */
static void vacuum(void *context)
{
    struct snapshot_call *it = context;

    sqlite_open(&it->reader, it->store->path, SQLITE_OPEN_READONLY);
    sqlite3_busy_timeout(it->reader.handle, BUSY_MILLISECONDS);
    SQL_RUN(&it->reader, SNAPSHOT, sql_text(it->copy->path));
}

static void copy_to_sqlite(void *context)
{
    struct snapshot_call *it = context;

    store_connect(it->copy, true);
    sql_script(&it->copy->database, "PRAGMA journal_mode = DELETE");
    store_begin_write(it->copy);
    store_begin_read(it->store);
    copy_tables(it->store, it->copy, it->arena);
    store_end_read(it->store);
    store_end_write(it->copy);
}

void copy_snapshot(struct store *store, struct arena *arena, const char *folder)
{
    struct snapshot_call it = {
        store, store_open(arena, folder), arena, {.set = &catalogue_statements}};
    struct fault fault;
    bool taken = fault_catch(store_on_postgres(store) ? copy_to_sqlite : vacuum, &it, &fault);

    sql_close(&it.reader);
    store_close(it.copy);
    if (!taken)
        fault_raise(fault.kind, "the database could not be copied to %s: %s", folder,
                    fault.message);
}

void copy_make_servable(struct store *store)
{
    sql_script(&store->database, "PRAGMA journal_mode = WAL");
}

void copy_begin_move(struct store *to, const char *url)
{
    postgres_create_site(to, url);
}

int64_t copy_end_move(struct store *from, struct store *to, struct arena *arena)
{
    int64_t rows = copy_tables(from, to, arena);

    store_end_write(to);
    if (!postgres_url_write(arena, from->url_path, to->url))
        fault_raise(FAULT_UNAVAILABLE,
                    STORE_URL_FILE " cannot be written (%s), so the site is still in plays.db. "
                                   "Empty the database, and move it again",
                    strerror(errno));
    return rows;
}
