/* Measures the room that a site has, and keeps the file plays.reserve. On a disk with plenty of
 * room, this costs a write one statvfs() and one stat(). */
#include "store/site/disk_reserve.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/limits.h"
#include "store/sql/sqlite.h"

enum {
    PLENTY = 1 << 30,      /* more than any write takes */
    LEAST_FREE = 3 << 20,  /* for the pages of a write that SQLite has yet to put in its log */
    LAST_WRITE = 1 << 20,  /* how far into the margin the write that fills a site may go */
    USUAL_WRITE = 8 << 20, /* more than the log needs for a batch of a deletion */
};

enum { PAGE_BYTES, PAGES, FREE_PAGES };

static const struct statement_set reserve_statements = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,
    .statements[PAGE_BYTES] = "PRAGMA page_size",
    .statements[PAGES] = "PRAGMA page_count",
    .statements[FREE_PAGES] = "PRAGMA freelist_count",
};

/* What would be left once the log had been copied to the database and plays.reserve was whole. */
struct room {
    int64_t free;     /* on the disk */
    int64_t log;      /* which is written over again, or emptied */
    int64_t reusable; /* in the database's free pages, since its file never shrinks */
};

struct path {
    char text[FILENAME_MAX];
};

/* This allocates nothing, so that closing a store never raises. */
static struct path path_of(const struct store *store, const char *name)
{
    struct path path;

    snprintf(path.text, sizeof path.text, "%s/%s", store->folder, name);
    return path;
}

static int64_t size_of(const struct store *store, const char *name)
{
    struct path path = path_of(store, name);
    struct stat file;

    return stat(path.text, &file) == 0 ? file.st_size : 0;
}

int64_t reserve_free_bytes(const struct store *store)
{
    struct statvfs disk;

    if (!store->folder || statvfs(store->folder, &disk) != 0 || !disk.f_blocks)
        return INT64_MAX;
    return (int64_t)(disk.f_bavail * disk.f_frsize);
}

static struct room measure(struct store *store)
{
    struct room room = {.free = reserve_free_bytes(store)};

    if (room.free >= PLENTY || store_on_postgres(store))
        return room;

    struct database *database = store_statements(store, &reserve_statements);
    int64_t page = sql_scalar(database, PAGE_BYTES);
    int64_t growth = sql_scalar(database, PAGES) * page - size_of(store, "plays.db");

    room.free -=
        (growth > 0 ? growth : 0) + LIMIT_DISK_RESERVE - size_of(store, STORE_RESERVE_FILE);
    room.log = size_of(store, "plays.db-wal");
    room.reusable = sql_scalar(database, FREE_PAGES) * page;
    return room;
}

static bool has_margin(struct room room, int64_t margin)
{
    return room.free >= LEAST_FREE && room.free >= margin - room.log - room.reusable;
}

/* On PostgreSQL the disk has only copies of games, and no deletion needs room on it. */
static int64_t margin_of(const struct store *store)
{
    return store_on_postgres(store) ? 0 : LIMIT_DISK_MARGIN;
}

static _Noreturn void raise_full(void)
{
    fault_raise(FAULT_FULL,
                "the site's disk is full. Its host must free some space, or run `lamplight prune`");
}

void reserve_check_room(struct store *store)
{
    if (!has_margin(measure(store), margin_of(store)))
        raise_full();
}

/* Files cannot go in free pages. So that a pruned site can take some, they may use half of the
 * margin, as long as free pages make up for it. */
void reserve_check_file(struct store *store, int64_t bytes)
{
    struct room room = measure(store);

    room.free -= bytes;
    if (!has_margin(room, margin_of(store)) || room.free < margin_of(store) / 2 - room.log)
        raise_full();
}

void reserve_begin_write(struct store *store)
{
    if (!store->folder)
        return;

    struct room room = measure(store);
    store->reserve.is_near = room.free < PLENTY;
    store->reserve.was_full = !has_margin(room, LIMIT_DISK_MARGIN);
    store->reserve.may_be_used = false;
    store->reserve.changes = sqlite3_total_changes64(store->database.handle);
    if (!store->reserve.was_full)
        reserve_refill(store);
}

/* The margin is smaller after a write than before it. Otherwise a full site would go on taking
 * the turns that happen to need no new page, and refusing the rest. */
void reserve_check_write(struct store *store)
{
    if (!store->reserve.is_near || store->reserve.may_be_used ||
        store->reserve.changes == sqlite3_total_changes64(store->database.handle))
        return;
    if (store->reserve.was_full || !has_margin(measure(store), LIMIT_DISK_MARGIN - LAST_WRITE))
        raise_full();
}

/* The file is removed and not truncated, because another user may own it. */
void reserve_release(struct store *store, int64_t bytes)
{
    if (reserve_free_bytes(store) >= USUAL_WRITE + bytes)
        return;

    struct path path = path_of(store, STORE_RESERVE_FILE);
    unlink(path.text);
    store->reserve.is_released = true;
}

void reserve_refill(struct store *store)
{
    store->reserve.is_released = false;
    if (size_of(store, STORE_RESERVE_FILE) == LIMIT_DISK_RESERVE)
        return;

    struct path path = path_of(store, STORE_RESERVE_FILE);
    unlink(path.text);

    int file = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0660);
    if (file < 0)
        return;

    int64_t free = reserve_free_bytes(store);
    if (posix_fallocate(file, 0, free < LIMIT_DISK_RESERVE ? free : LIMIT_DISK_RESERVE) != 0)
        unlink(path.text);
    close(file);
}
