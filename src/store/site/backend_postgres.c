/* The keeper of a site on PostgreSQL. schema/postgres.sql says which locks a write takes.
 *
 * A read sees one moment. A write sees all that was committed before it got its locks, as in
 * SQLite. */
#include "store/site/backend_postgres.h"

#include <unistd.h>

#include "base/embedded.h"
#include "store/site/migrations.h"
#include "store/sql/postgres.h"

enum { TABLES, IS_OURS, VERSION, VERSION_PUT, BEGIN_READ, BEGIN_WRITE, LOCK, HOLD, COMMIT };

#define COUNT_TABLES "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()"

static const struct statement_set kind = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[TABLES] = COUNT_TABLES,
    .statements[IS_OURS] = (COUNT_TABLES " AND tablename = 'lamplight'"),
    .statements[VERSION] = "SELECT version FROM lamplight",
    .statements[VERSION_PUT] = "UPDATE lamplight SET version = :version",
    .statements[BEGIN_READ] = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    .statements[BEGIN_WRITE] = "BEGIN ISOLATION LEVEL READ COMMITTED",
    .statements[LOCK] = "SELECT begin_write(:known, :play, :durable)",
    .statements[HOLD] = "SELECT pg_advisory_xact_lock(1282240592, 2)",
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

static void hold_plays(struct store *store)
{
    sql_run(&store->database, HOLD, NULL, 0);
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

static void abandon(struct store *store)
{
    sql_rollback(&store->database);
}

static void hang_up(struct store *store)
{
    sql_close(&store->database);
}

static void dial(struct store *store)
{
    store->database.kind = &kind;
    postgres_open(&store->database, store->address);
}

/* 0 if there is no site. */
static int version_of(struct store *store)
{
    struct database *database = &store->database;

    return sql_scalar(database, IS_OURS) ? migrations_check(sql_scalar(database, VERSION)) : 0;
}

/* Takes both locks by itself, as there may be no begin_write() yet. Another process may have got
 * there first, so this returns whether the database was still blank. */
static bool begin_steps(struct store *store)
{
    sql_script(&store->database, "BEGIN ISOLATION LEVEL READ COMMITTED;"
                                 "SELECT pg_advisory_xact_lock(1282240592, 1)");
    store->state = STORE_WRITING;
    hold_plays(store);
    return !sql_scalar(&store->database, TABLES);
}

static void take_steps(struct store *store, int found)
{
    if (!found)
        sql_script(&store->database, embedded_find("schema/postgres.sql")->bytes);
    migrations_run(store, found);
    SQL_RUN(&store->database, VERSION_PUT, sql_number(SCHEMA_VERSION));
}

static void connect_to_site(struct store *store, bool create)
{
    dial(store);

    int found = version_of(store);
    if (found == SCHEMA_VERSION)
        return;
    if (!found && access(store->path, F_OK) == 0)
        fault_raise(FAULT_INPUT, "this site is still in plays.db. Remove " STORE_URL_FILE
                                 ", and run `lamplight move`");
    if (!found && !create)
        fault_raise(FAULT_DAMAGED, STORE_NAME " has no site in it. `lamplight publish` makes one");

    bool blank = begin_steps(store);
    found = version_of(store);
    if (!found && !blank)
        fault_raise(FAULT_DAMAGED,
                    "that database has tables that are not Lamplight's. Name one that is empty");
    take_steps(store, found);
    store_end_write(store);
}

void postgres_create_site(struct store *store, const char *address)
{
    store->address = address;
    store->backend = &postgres_backend;
    dial(store);
    if (sql_scalar(&store->database, TABLES) || !begin_steps(store))
        fault_raise(FAULT_INPUT, "that database has tables already, and a move never replaces "
                                 "anything. Name one that is empty");
    sql_script(&store->database, "SET LOCAL synchronous_commit = on");
    take_steps(store, 0);
}

const struct store_backend postgres_backend = {
    .connect = connect_to_site,
    .is_stale = is_stale,
    .version = version_of,
    .begin_read = begin_read,
    .end_read = end_read,
    .begin_write = begin_write,
    .hold_plays = hold_plays,
    .end_write = end_write,
    .abandon = abandon,
    .close = hang_up,
};
