/* The sql.h driver for SQLite, and the mapping of its result codes to faults. */
#include "store/sql/sqlite.h"

#include <assert.h>

/* Adds the system's own error, because SQLite reports a quota, a limit on file size and a
 * failing disk all as "disk I/O error". */
static _Noreturn void raise_unusable(const struct database *database, int result)
{
    bool from_system = (result & 0xFF) == SQLITE_IOERR || (result & 0xFF) == SQLITE_CANTOPEN;
    int error = from_system ? sqlite3_system_errno(database->handle) : 0;

    fault_raise(FAULT_UNAVAILABLE, "%s cannot be used (%s%s%s)", database->set->name,
                sqlite3_errstr(result), error ? ": " : "", error ? strerror(error) : "");
}

void sqlite_check(const struct database *database, int result)
{
    const char *name = database->set->name;

    /* An uploaded file can claim to have a row of any size. Running out of memory on one is the
     * file's fault, and trying again would not help. */
    if (result == SQLITE_NOMEM && database->set->if_broken == FAULT_INPUT)
        sql_raise_broken(database, "it asks for more memory than there is");
    switch (result & 0xFF) {
    case SQLITE_OK: return;
    case SQLITE_BUSY:
    case SQLITE_LOCKED: sql_raise_busy(database);
    case SQLITE_FULL: fault_raise(FAULT_FULL, "%s cannot be written: its disk is full", name);
    case SQLITE_TOOBIG:
    case SQLITE_INTERRUPT: fault_raise(FAULT_TOO_LARGE, "%s holds more than a game may", name);
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: sql_raise_broken(database, sqlite3_errmsg(database->handle));
    default: raise_unusable(database, result);
    }
}

static void close_handle(struct database *database)
{
    sqlite3_close(database->handle);
}

static void forget(void *prepared)
{
    sqlite3_finalize(prepared);
}

static void run_script(struct database *database, const char *script)
{
    sqlite_check(database, sqlite3_exec(database->handle, script, NULL, NULL, NULL));
}

static void rollback(struct database *database)
{
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(database->handle, each));)
        sqlite3_reset(each);
    if (!sqlite3_get_autocommit(database->handle))
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
}

static int bind(sqlite3_stmt *statement, int index, const struct sql_value *value)
{
    if (value->type == SQL_NUMBER)
        return sqlite3_bind_int64(statement, index, value->number);
    if (!value->bytes)
        return sqlite3_bind_null(statement, index);
    if (value->type == SQL_BLOB)
        return sqlite3_bind_blob64(statement, index, value->bytes, value->size, SQLITE_STATIC);
    return sqlite3_bind_text64(statement, index, value->bytes, value->size, SQLITE_STATIC,
                               SQLITE_UTF8);
}

static struct query begin(struct database *database, int statement, const struct sql_value *values,
                          int count)
{
    sqlite3_stmt *prepared = database->prepared[statement];

    if (prepared)
        sqlite3_reset(prepared); /* a fault may have left it in the middle */
    else
        sqlite_check(database,
                     sqlite3_prepare_v3(database->handle, database->set->statements[statement], -1,
                                        SQLITE_PREPARE_PERSISTENT, &prepared, NULL));
    database->prepared[statement] = prepared;
    assert(count == sqlite3_bind_parameter_count(prepared));
    for (int i = 0; i < count; i++)
        sqlite_check(database, bind(prepared, i + 1, &values[i]));
    return (struct query){.database = database, .statement = prepared};
}

static bool next(struct query *query)
{
    int result = sqlite3_step(query->statement);

    if (result == SQLITE_ROW)
        return true;
    sqlite3_reset(query->statement);
    sqlite_check(query->database, result == SQLITE_DONE ? SQLITE_OK : result);
    return false;
}

static void end(struct query *query)
{
    sqlite_check(query->database, sqlite3_reset(query->statement));
}

static void run(struct database *database, int statement, const struct sql_value *values, int count)
{
    struct query query = begin(database, statement, values, count);

    if (next(&query))
        end(&query);
}

static int64_t number(const struct query *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

static const char *peek(const struct query *query, int column, size_t *size)
{
    sqlite3_stmt *statement = query->statement;
    int type = sqlite3_column_type(statement, column);

    *size = 0;
    if (type == SQLITE_NULL)
        return NULL;
    const void *bytes = type == SQLITE_BLOB ? sqlite3_column_blob(statement, column)
                                            : sqlite3_column_text(statement, column);
    *size = (size_t)sqlite3_column_bytes(statement, column);
    if (!bytes && sqlite3_errcode(query->database->handle) == SQLITE_NOMEM)
        sqlite_check(query->database, SQLITE_NOMEM);
    return bytes ? bytes : "";
}

static const struct sql_driver driver = {
    close_handle, forget, run_script, rollback, run, begin, next, end, number, peek,
};

static bool one_request;

void sqlite_expect_one_thread(void)
{
    sqlite3_config(SQLITE_CONFIG_SINGLETHREAD);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

/* Turns off the caches that SQLite allocates in advance, and has game files mapped and not read. A
 * process that answers one request would pay the page faults for those copies and gain nothing. */
void sqlite_expect_one_request(void)
{
    one_request = true;
    sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

void sqlite_open(struct database *database, const char *name, int flags)
{
    sqlite3 *handle = NULL;
    int result = sqlite3_open_v2(name, &handle, flags | SQLITE_OPEN_NOMUTEX, NULL);

    database->driver = &driver;
    database->handle = handle;
    sqlite_check(database, result);
}

void sqlite_open_immutable(struct database *database, struct arena *arena, const char *path)
{
    struct buffer uri = {.arena = arena};

    buffer_add(&uri, *path == '/' ? "file://" : "file:./");
    for (; *path; path++) {
        if (strchr("%?#", *path))
            buffer_format(&uri, "%%%02X", (unsigned)*path);
        else
            buffer_add_char(&uri, *path);
    }
    buffer_add(&uri, "?immutable=1");
    sqlite_open(database, buffer_text(&uri), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    if (one_request)
        run_script(database, "PRAGMA mmap_size = 1073741824");
}

void sqlite_open_bytes(struct database *database, const char *bytes, size_t size)
{
    sqlite_open(database, ":memory:", SQLITE_OPEN_READWRITE);
    sqlite_check(database, sqlite3_deserialize(database->handle, "main", (unsigned char *)bytes,
                                               (sqlite3_int64)size, (sqlite3_int64)size,
                                               SQLITE_DESERIALIZE_READONLY));
}
