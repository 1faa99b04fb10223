/* The keeper of plays.db, and of a database in memory.
 *
 * In SQLite before 3.51.3, a write that races with another connection's checkpoint can lose a
 * commit. So every write and every checkpoint is made under one lock of our own. Readers never
 * wait for it. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/disk.h"
#include "store/sqlite.h"
#include "store/version.h"

enum {
    OUR_APPLICATION_ID = 1282240592,
    PATIENCE_MILLISECONDS = 5000,
    CHECKPOINT_PAGES = 500,      /* more would be faster on average, but stall for longer */
    MOST_LOG_LEFT = 256 * 1024,  /* in bytes, by a process that closes */
    SHARED_WITH_THE_GROUP = 0660 /* plays are secrets */
};

enum { APPLICATION_ID, USER_VERSION, SCHEMA_SIZE, BEGIN_READ, BEGIN_WRITE, COMMIT };

static const struct database_kind kind = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[APPLICATION_ID] = "PRAGMA application_id",
    .statements[USER_VERSION] = "PRAGMA user_version",
    .statements[SCHEMA_SIZE] = "SELECT count(*) FROM sqlite_schema",
    .statements[BEGIN_READ] = "BEGIN",
    .statements[BEGIN_WRITE] = "BEGIN IMMEDIATE",
    .statements[COMMIT] = "COMMIT",
};

static _Noreturn void raise_errno(const char *verbed)
{
    fault_raise(FAULT_UNAVAILABLE, STORE_NAME " cannot be %s (%s)", verbed, strerror(errno));
}

/* It takes no memory, so that closing never raises. */
static bool try_lock(struct store *store, int milliseconds)
{
    char path[FILENAME_MAX];

    if (!store->folder || store->locked)
        return true;
    if (store->lock < 0) {
        snprintf(path, sizeof path, "%s/plays.lock", store->folder);
        store->lock = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, SHARED_WITH_THE_GROUP);
    }
    store->locked = store->lock >= 0 && disk_lock(store->lock, milliseconds);
    return store->locked;
}

static void lock(struct store *store)
{
    if (try_lock(store, PATIENCE_MILLISECONDS))
        return;
    if (errno == EWOULDBLOCK)
        sql_raise_busy(&store->database);
    raise_errno("locked");
}

static void unlock(struct store *store)
{
    if (store->locked)
        disk_unlock(store->lock);
    store->locked = false;
}

static int version_of(struct store *store)
{
    return version_check(sql_ask(&store->database, USER_VERSION));
}

static void begin_read(struct store *store)
{
    sql_run(&store->database, BEGIN_READ, NULL, 0);
}

static void end_read(struct store *store)
{
    sql_run(&store->database, COMMIT, NULL, 0);
}

/* While this waited, the site may have been moved, or brought forward by a newer Lamplight. */
static void begin_write(struct store *store, int64_t play)
{
    (void)play;
    lock(store);
    if (store_has_moved(store))
        fault_raise(FAULT_UNAVAILABLE, "the site has just moved to PostgreSQL; try again");
    sql_run(&store->database, BEGIN_WRITE, NULL, 0);
    version_of(store);
}

/* Every write does already. */
static void hold_plays(struct store *store)
{
    (void)store;
}

static void end_write(struct store *store)
{
    sql_run(&store->database, COMMIT, NULL, 0);
    unlock(store);
}

static void abandon(struct store *store)
{
    sql_abandon(&store->database);
    unlock(store);
}

static bool is_ours(struct store *store)
{
    return sql_ask(&store->database, APPLICATION_ID) == OUR_APPLICATION_ID;
}

/* Another process may have got there first, so all is read afresh under the lock. */
static void bring_forward(struct store *store)
{
    struct database *database = &store->database;

    lock(store);
    if (!sql_ask(database, SCHEMA_SIZE))
        sql_script(database, "PRAGMA page_size = 4096; PRAGMA journal_mode = WAL");
    else if (!is_ours(store))
        version_raise_foreign();
    store_begin_write(store);
    version_take_steps(store, version_of(store));
    sql_script(database, text_format(store->arena, "PRAGMA user_version = %d", VERSION_LATEST));
    store_end_write(store);
}

/* SQLite gives its other files the mode of this one, so we choose that ourselves. */
static void create_file(struct store *store)
{
    if (!disk_make_folder(store->arena, store->folder))
        raise_errno("created");
    int descriptor = open(store->path, O_WRONLY | O_CREAT | O_EXCL, SHARED_WITH_THE_GROUP);
    if (descriptor >= 0)
        close(descriptor);
    else if (errno != EEXIST)
        raise_errno("created");
}

static void open_file(struct store *store, bool create)
{
    struct database *database = &store->database;

    if (store->folder && create)
        create_file(store);
    if (store->folder && access(store->path, F_OK) != 0 && errno == ENOENT)
        fault_raise(FAULT_DAMAGED, STORE_NAME " is missing. `lamplight publish` makes it");
    database->kind = &kind;
    sqlite_open(database, store->folder ? store->path : ":memory:", SQLITE_OPEN_READWRITE);
    sqlite3_busy_timeout(database->handle, PATIENCE_MILLISECONDS);
    sqlite3_wal_autocheckpoint(database->handle, CHECKPOINT_PAGES);

    /* A checkpoint at every close would cost a CGI process four syncs a turn. */
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

    bool ours = is_ours(store);
    if (!ours && !create)
        version_raise_foreign();
    if (!ours || version_of(store) < VERSION_LATEST)
        bring_forward(store);

    /* A crash loses nothing. Unless each commit is synced, a power cut may lose the last turns, but
     * never half of one. */
    sql_script(database, store->durable ? "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
                                        : "PRAGMA synchronous = NORMAL");
}

/* Processes that come and go one at a time never start the log afresh, and each reads the whole of
 * it to open the database. If the log is in use, someone else will see to it. */
static void empty_a_long_log(struct store *store)
{
    char path[FILENAME_MAX];
    struct stat log;

    snprintf(path, sizeof path, "%s-wal", store->path);
    if (stat(path, &log) != 0 || log.st_size <= MOST_LOG_LEFT || !try_lock(store, 0))
        return;
    sqlite3_busy_timeout(store->database.handle, 0);
    sqlite3_wal_checkpoint_v2(store->database.handle, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

static void close_file(struct store *store)
{
    abandon(store);
    if (store->folder && store->database.handle)
        empty_a_long_log(store);
    sql_close(&store->database);
    unlock(store);
    if (store->lock >= 0)
        close(store->lock);
    store->lock = -1;
}

const struct keeper local_keeper = {
    open_file,   store_has_moved, version_of, begin_read, end_read,
    begin_write, hold_plays,      end_write,  abandon,    close_file,
};
