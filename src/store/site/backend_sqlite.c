/* The store's backend for SQLite: plays.db, or a database in memory.
 *
 * In SQLite before 3.51.3, a write that races with another connection's checkpoint can lose a
 * commit. So every write and every checkpoint is made under one lock of our own. Readers never
 * wait for it.
 *
 * A commit only writes to SQLite's log. The log is synced after the lock has been released, so that
 * other workers can write meanwhile and the kernel can merge their syncs. A commit is therefore
 * visible to other workers before it is on the disk, and a reader must sync as well. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "store/site/disk_reserve.h"
#include "store/site/migrations.h"
#include "store/sql/disk.h"
#include "store/sql/page_scrub.h"

enum {
    OUR_APPLICATION_ID = 1282240592,
    BUSY_MILLISECONDS = 5000,
    READERS_MILLISECONDS = 20,  /* the longest that writers are held up to wait for readers */
    CHECKPOINT_PAGES = 500,     /* more would be faster on average, but stall for longer */
    MOST_LOG_LEFT = 256 * 1024, /* in bytes, by a process that closes */
    MOST_LOG_KEPT = 4 << 20,    /* in bytes, after a write that failed or on a disk that is short */
    SHARED_WITH_THE_GROUP = 0660 /* other users must not read plays' secrets */
};

enum { APPLICATION_ID, USER_VERSION, AUTO_VACUUM, SCHEMA_SIZE, BEGIN_READ, BEGIN_WRITE, COMMIT };

static const struct statement_set set = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[APPLICATION_ID] = "PRAGMA application_id",
    .statements[USER_VERSION] = "PRAGMA user_version",
    .statements[AUTO_VACUUM] = "PRAGMA auto_vacuum",
    .statements[SCHEMA_SIZE] = "SELECT count(*) FROM sqlite_schema",
    .statements[BEGIN_READ] = "BEGIN",
    .statements[BEGIN_WRITE] = "BEGIN IMMEDIATE",
    .statements[COMMIT] = "COMMIT",
};

static _Noreturn void raise_errno(const char *participle)
{
    fault_raise(FAULT_UNAVAILABLE, STORE_NAME " cannot be %s (%s)", participle, strerror(errno));
}

/* This allocates nothing, so that closing a store never raises. */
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
    if (try_lock(store, BUSY_MILLISECONDS))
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
    return migrations_check(sql_scalar(&store->database, USER_VERSION));
}

static void begin_read(struct store *store)
{
    sql_run(&store->database, BEGIN_READ, NULL, 0);
}

static void end_read(struct store *store)
{
    sql_run(&store->database, COMMIT, NULL, 0);
}

/* Whether the path now leads to another file than the one that is open, as after a restore. */
static bool is_replaced(const struct store *store)
{
    struct stat file;

    return store->folder && (stat(store->path, &file) != 0 || file.st_dev != store->device ||
                             file.st_ino != store->inode);
}

static bool is_stale(struct store *store)
{
    return store_has_moved(store) || is_replaced(store);
}

/* While this waited, the site may have been moved, restored, or migrated by a newer Lamplight. */
static void begin_write(struct store *store, int64_t play)
{
    (void)play;
    lock(store);
    if (store_has_moved(store))
        fault_raise(FAULT_UNAVAILABLE, "the site has just moved to PostgreSQL; try again");
    if (is_replaced(store))
        fault_raise(FAULT_UNAVAILABLE, "plays.db has just been replaced or removed; try again");
    sql_run(&store->database, BEGIN_WRITE, NULL, 0);
    version_of(store);
    reserve_begin_write(store);
}

/* Overwriting deleted rows takes as much room in the log as they had. If there is not that much,
 * their pages stay as they are until they are used again. */
static void use_reserve(struct store *store, int64_t bytes)
{
    store->reserve.may_be_used = true;
    if (!store->reserve.is_near)
        return;
    reserve_release(store, bytes);
    store->leaves_freed_pages = bytes && reserve_free_bytes(store) / 2 < bytes;
    if (store->leaves_freed_pages)
        sql_script(&store->database, "PRAGMA secure_delete = FAST");
}

/* Copies the log into the database, syncs that, and cuts the log to nothing. Returns false if a
 * writer or a reader is in the way for longer than it was told to wait. It never raises. */
static bool empty_log(struct store *store, int wait_for_lock, int wait_for_readers)
{
    sqlite3 *handle = store->database.handle;
    bool emptied = false;

    if (try_lock(store, wait_for_lock) && !is_replaced(store)) {
        sqlite3_busy_timeout(handle, wait_for_readers);
        emptied = sqlite3_wal_checkpoint_v2(handle, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) ==
                  SQLITE_OK;
        sqlite3_busy_timeout(handle, BUSY_MILLISECONDS);
    }
    if (store->state != STORE_WRITING)
        unlock(store);
    store->log_has_deleted_rows &= !emptied;
    return emptied;
}

/* This allocates nothing, so that closing a store never raises. */
static off_t log_size(const struct store *store)
{
    char path[FILENAME_MAX];
    struct stat log;

    snprintf(path, sizeof path, "%s-wal", store->path);
    return stat(path, &log) == 0 ? log.st_size : 0;
}

/* The log's file keeps the size of the largest write, even of one that was rolled back. */
static void release_after_write(struct store *store, bool shorten_log)
{
    if (store->leaves_freed_pages)
        sqlite3_exec(store->database.handle, "PRAGMA secure_delete = ON", NULL, NULL, NULL);
    store->leaves_freed_pages = false;
    if (shorten_log && log_size(store) > MOST_LOG_KEPT)
        empty_log(store, 0, READERS_MILLISECONDS);
    unlock(store);
}

static void end_write(struct store *store)
{
    reserve_check_write(store);
    sql_run(&store->database, COMMIT, NULL, 0);
    release_after_write(store, store->reserve.is_near);
}

static void rollback(struct store *store)
{
    sql_rollback(&store->database);
    release_after_write(store, store->locked && store->database.handle);
}

/* This waits for the end of a request or a command, since a deletion is many writes. */
static void refill_reserve(struct store *store)
{
    if (!store->reserve.is_released || store->state != STORE_IDLE)
        return;
    if (store->database.handle)
        empty_log(store, BUSY_MILLISECONDS, READERS_MILLISECONDS);
    if (try_lock(store, BUSY_MILLISECONDS))
        reserve_refill(store);
    unlock(store);
}

/* Tries for about a second, and lets other writers in between the tries. If an earlier call has
 * already been kept out by a long read, it tries only once. */
static void erase_deleted(struct store *store)
{
    static const struct timespec pause = {.tv_nsec = 80L * 1000 * 1000};
    int tries = store->log_has_deleted_rows ? 1 : 10;

    store->log_has_deleted_rows = store->folder && log_size(store) > 0;
    while (store->log_has_deleted_rows &&
           !empty_log(store, BUSY_MILLISECONDS, READERS_MILLISECONDS) && --tries)
        nanosleep(&pause, NULL);
}

/* SQLite also syncs the folder the first time that a connection syncs the log, which covers a log
 * that is new. After a failure the kernel may count the pages as written, so that a second sync
 * would prove nothing: they are copied to the database instead. */
static void sync_log(struct store *store)
{
    sqlite3 *handle = store->database.handle;
    sqlite3_file *log = NULL;
    unsigned version = 0;

    sqlite3_file_control(handle, "main", SQLITE_FCNTL_DATA_VERSION, &version);
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log);
    if (!log || !log->pMethods || (store->ever_synced && version == store->synced_version))
        return;
    if (log->pMethods->xSync(log, SQLITE_SYNC_FULL) != SQLITE_OK) {
        int error = errno;
        if (!empty_log(store, BUSY_MILLISECONDS, READERS_MILLISECONDS))
            fault_raise(FAULT_UNCERTAIN,
                        STORE_NAME " cannot be synced (%s), so its latest writes may not last",
                        strerror(error));
    }
    store->ever_synced = true;
    store->synced_version = version;
}

static void sync_store(struct store *store)
{
    if (store->log_has_deleted_rows && store->state == STORE_IDLE)
        empty_log(store, 0, 0);
    if (store->syncs_deferred)
        refill_reserve(store);
    if (store->durable && store->folder)
        sync_log(store);
}

static bool is_ours(struct store *store)
{
    return sql_scalar(&store->database, APPLICATION_ID) == OUR_APPLICATION_ID;
}

/* Creates or migrates the database. Another process may have done so meanwhile, so the version
 * is read again under the lock. */
static void migrate(struct store *store)
{
    struct database *database = &store->database;

    lock(store);
    if (!sql_scalar(database, SCHEMA_SIZE))
        sql_script(database, "PRAGMA page_size = 4096; PRAGMA journal_mode = WAL");
    else if (!is_ours(store))
        store_raise_foreign();
    store_begin_write(store);
    use_reserve(store, 0);
    migrations_run(store, version_of(store));
    sql_script(database, text_format(store->arena, "PRAGMA user_version = %d", SCHEMA_VERSION));
    store_end_write(store);
}

/* Creates plays.db with our own permissions, which SQLite copies to its log files. */
static void create_file(struct store *store)
{
    if (!disk_make_private_folder(store->arena, store->folder))
        raise_errno("created");
    int descriptor = open(store->path, O_WRONLY | O_CREAT | O_EXCL, SHARED_WITH_THE_GROUP);
    if (descriptor >= 0)
        close(descriptor);
    else if (errno != EEXIST)
        raise_errno("created");
}

/* Even to read, SQLite must make the index of its log, if that is missing. */
static void make_room_to_open(struct store *store)
{
    if (!store->folder || access(text_format(store->arena, "%s-shm", store->path), F_OK) == 0)
        return;
    if (reserve_free_bytes(store) < MOST_LOG_LEFT && try_lock(store, BUSY_MILLISECONDS))
        reserve_release(store, 0);
    unlock(store);
}

static void open_file(struct store *store, bool create)
{
    struct database *database = &store->database;
    struct stat file = {0};

    if (store->folder && create)
        create_file(store);
    if (store->folder && stat(store->path, &file) != 0 && errno == ENOENT)
        fault_raise(FAULT_DAMAGED, STORE_NAME " is missing. `lamplight publish` makes it");
    store->device = file.st_dev;
    store->inode = file.st_ino;
    database->set = &set;
    make_room_to_open(store);
    sqlite_open(database, store->folder ? store->path : ":memory:", SQLITE_OPEN_READWRITE);
    sqlite3_busy_timeout(database->handle, BUSY_MILLISECONDS);
    sqlite3_wal_autocheckpoint(database->handle, CHECKPOINT_PAGES);

    /* A checkpoint at every close would cost a CGI process four syncs a turn. */
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);

    bool ours = is_ours(store);
    if (!ours && !create)
        store_raise_foreign();
    if (!ours || version_of(store) < SCHEMA_VERSION)
        migrate(store);

    /* SQLite then syncs only at checkpoints, which keeps the database sound. See sync_log(). */
    sql_script(database, "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON");
    if (!sql_scalar(database, AUTO_VACUUM))
        page_scrub_install(database, store->arena);
}

/* CGI processes that run one at a time never reset the log, and each must read all of it to open
 * the database. So a process that closes empties a long log, unless someone else is using it. */
static void empty_a_long_log(struct store *store)
{
    if (log_size(store) > MOST_LOG_LEFT)
        empty_log(store, 0, 0);
}

static void close_file(struct store *store)
{
    rollback(store);
    if (store->folder && store->database.handle)
        empty_a_long_log(store);
    refill_reserve(store);
    sql_close(&store->database);
    if (store->lock >= 0)
        close(store->lock);
    store->lock = -1;
}

const struct store_backend sqlite_backend = {
    .connect = open_file,
    .is_stale = is_stale,
    .version = version_of,
    .begin_read = begin_read,
    .end_read = end_read,
    .begin_write = begin_write,
    .use_reserve = use_reserve,
    .end_write = end_write,
    .sync = sync_store,
    .erase_deleted = erase_deleted,
    .rollback = rollback,
    .close = close_file,
};
