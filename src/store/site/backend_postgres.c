/* The store's backend for PostgreSQL. schema/postgres.sql says which locks a write takes.
 *
 * A read sees one moment. A write sees all that was committed before it got its locks, as in
 * SQLite. */
#include "store/site/backend_postgres.h"

#include <unistd.h>

#include "base/embedded.h"
#include "store/site/migrations.h"
#include "store/sql/postgres.h"

enum { TABLES, IS_OURS, VERSION, VERSION_PUT, BEGIN_READ, BEGIN_WRITE, LOCK, LOCK_PLAYS, COMMIT };

#define COUNT_TABLES "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()"

static const struct statement_set set = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[TABLES] = COUNT_TABLES,
    .statements[IS_OURS] = (COUNT_TABLES " AND tablename = 'lamplight'"),
    .statements[VERSION] = "SELECT version FROM lamplight",
    .statements[VERSION_PUT] = "UPDATE lamplight SET version = :version",
    .statements[BEGIN_READ] = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    .statements[BEGIN_WRITE] = "BEGIN ISOLATION LEVEL READ COMMITTED",
    .statements[LOCK] = "SELECT begin_write(:known, :play, :durable)",
    .statements[LOCK_PLAYS] = "SELECT pg_advisory_xact_lock(1282240592, 2)",
    .statements[COMMIT] = "COMMIT",
};

static bool is_stale(struct store *store)
{
    return store_has_moved(store) || postgres_is_gone(&store->database);
}

static void begin_read(struct store *store)
{
    sql_run(&store->database, BEGIN_READ, NULL, 0);
}

static void end_read(struct store *store)
{
    sql_run(&store->database, COMMIT, NULL, 0);
    postgres_send(&store->database);
}

static void begin_write(struct store *store, int64_t play)
{
    sql_run(&store->database, BEGIN_WRITE, NULL, 0);
    SQL_RUN(&store->database, LOCK, sql_number(SCHEMA_VERSION), sql_number(play),
            sql_number(store->durable));
}

static void lock_plays(struct store *store)
{
    sql_run(&store->database, LOCK_PLAYS, NULL, 0);
}

static void commit(void *context)
{
    sql_scalar(context, COMMIT);
}

/* An error from a server that is still connected means that it has rolled back. If the connection
 * is lost instead, the server may have committed first. */
static void end_write(struct store *store)
{
    struct fault fault;

    if (fault_catch(commit, &store->database, &fault))
        return;
    if (postgres_is_gone(&store->database))
        fault_raise(FAULT_UNCERTAIN, "it is not known whether a write was committed: %s",
                    fault.message);
    fault_reraise(&fault);
}

static void rollback(struct store *store)
{
    sql_rollback(&store->database);
}

static void disconnect(struct store *store)
{
    sql_close(&store->database);
}

static void open_connection(struct store *store)
{
    store->database.set = &set;
    postgres_open(&store->database, store->url);
}

/* 0 if there is no site. */
static int version_of(struct store *store)
{
    struct database *database = &store->database;

    return sql_scalar(database, IS_OURS) ? migrations_check(sql_scalar(database, VERSION)) : 0;
}

/* Begins a write that excludes all others. It takes the locks itself, since the SQL function
 * begin_write() may not exist yet. Returns whether the database is still empty, which another
 * process may have changed. */
static bool begin_migration(struct store *store)
{
    sql_script(&store->database, "BEGIN ISOLATION LEVEL READ COMMITTED;"
                                 "SELECT pg_advisory_xact_lock(1282240592, 1)");
    store->state = STORE_WRITING;
    lock_plays(store);
    return !sql_scalar(&store->database, TABLES);
}

static void migrate(struct store *store, int found)
{
    if (!found)
        sql_script(&store->database, embedded_find("schema/postgres.sql")->bytes);
    migrations_run(store, found);
    SQL_RUN(&store->database, VERSION_PUT, sql_number(SCHEMA_VERSION));
}

static void connect_to_server(struct store *store, bool create)
{
    open_connection(store);

    int found = version_of(store);
    if (found == SCHEMA_VERSION)
        return;
    if (!found && access(store->path, F_OK) == 0)
        fault_raise(FAULT_INPUT, "this site is still in plays.db. Remove " STORE_URL_FILE
                                 ", and run `lamplight move`");
    if (!found && !create)
        fault_raise(FAULT_DAMAGED, STORE_NAME " has no site in it. `lamplight publish` makes one");

    bool blank = begin_migration(store);
    found = version_of(store);
    if (!found && !blank)
        fault_raise(FAULT_DAMAGED,
                    "that database has tables that are not Lamplight's. Name one that is empty");
    migrate(store, found);
    store_end_write(store);
}

void postgres_create_site(struct store *store, const char *url)
{
    store->url = url;
    store->backend = &postgres_backend;
    open_connection(store);
    if (sql_scalar(&store->database, TABLES) || !begin_migration(store))
        fault_raise(FAULT_INPUT, "that database has tables already, and a move never replaces "
                                 "anything. Name one that is empty");
    sql_script(&store->database, "SET LOCAL synchronous_commit = on");
    migrate(store, 0);
}

const struct store_backend postgres_backend = {
    .connect = connect_to_server,
    .is_stale = is_stale,
    .version = version_of,
    .begin_read = begin_read,
    .end_read = end_read,
    .begin_write = begin_write,
    .lock_plays = lock_plays,
    .end_write = end_write,
    .rollback = rollback,
    .close = disconnect,
};
