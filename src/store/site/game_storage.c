/* Stores game files in the folder games/ and, on PostgreSQL, in the database; and checks them
 * against their hashes. */
#include "store/site/game_storage.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/dict.h"
#include "base/limits.h"
#include "store/site/disk_reserve.h"
#include "store/sql/disk.h"

enum {
    PART_BYTES = 1 << 20,

    /* SQLite trusts an immutable file, so its hash must be checked; but hashing a large one at
     * each CGI request would cost more than the turn. So a file that has been checked is given
     * this modification time, the start of the year 2000. Any write changes the time, and the
     * hash is then checked again. */
    VERIFIED_MTIME = 946684800,
};

_Static_assert(STORAGE_HASH_DIGITS == 2 * crypto_generichash_BYTES, "two digits to a byte");

enum { HAS, HASHES, SIZE, PART, PART_ADD, REMOVE };

/* Only PostgreSQL has this table. */
static const struct statement_set game_storage_statements = {
    .name = "the database of game files",
    .if_broken = FAULT_DAMAGED,

    .statements[HAS] = "SELECT 1 FROM game_file WHERE hash = :hash AND part = 0",
    .statements[HASHES] = "SELECT hash FROM game_file WHERE part = 0",
    .statements[SIZE] = "SELECT sum(length(bytes)) FROM game_file WHERE hash = :hash",
    .statements[PART] = "SELECT bytes FROM game_file WHERE hash = :hash AND part = :part",
    .statements[PART_ADD] =
        "INSERT INTO game_file (hash, part, bytes) VALUES (:hash, :part, :bytes)",
    .statements[REMOVE] = "DELETE FROM game_file WHERE hash = :hash",
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &game_storage_statements);
}

/* Hashes a file piece by piece, and copies it to a descriptor unless that is -1. */
struct file_hasher {
    crypto_generichash_state state;
    int copy;
    int error; /* of a write to the copy */
};

static void hasher_begin(struct file_hasher *hasher, int copy)
{
    *hasher = (struct file_hasher){.copy = copy};
    crypto_generichash_init(&hasher->state, NULL, 0, crypto_generichash_BYTES);
}

static void hasher_add(struct file_hasher *hasher, const char *bytes, size_t size)
{
    crypto_generichash_update(&hasher->state, (const unsigned char *)bytes, size);
    if (hasher->copy >= 0 && !hasher->error && !disk_write(hasher->copy, bytes, size))
        hasher->error = errno;
}

static _Noreturn void raise_unwritten(int error)
{
    fault_raise(FAULT_UNAVAILABLE, "the game's file cannot be written (%s)", strerror(error));
}

/* Returns the hash, or raises a fault if the copy failed. */
static const char *hasher_end(struct file_hasher *hasher, struct arena *arena)
{
    unsigned char hash[crypto_generichash_BYTES];

    if (hasher->error)
        raise_unwritten(hasher->error);
    crypto_generichash_final(&hasher->state, hash, sizeof hash);
    return text_hex(arena, hash, sizeof hash);
}

const char *storage_hash(struct arena *arena, struct game_image image)
{
    struct file_hasher hasher;

    hasher_begin(&hasher, -1);
    hasher_add(&hasher, image.bytes, image.size);
    return hasher_end(&hasher, arena);
}

bool storage_is_hash(const char *text)
{
    return text_is_hex(text, STORAGE_HASH_DIGITS / 2);
}

const char *storage_path(struct arena *arena, const char *folder, const char *hash)
{
    if (!storage_is_hash(hash))
        fault_raise(FAULT_DAMAGED, STORE_NAME " has a game's hash that is not one");
    return text_format(arena, "%s/games/%s.db", folder, hash);
}

static const char *games_folder(const struct store *store, struct arena *arena)
{
    return text_format(arena, "%s/games", store->folder);
}

/* Only the file's owner can set its time. If this fails, the file is only slower to open. */
void storage_mark_verified(const char *path)
{
    utimensat(AT_FDCWD, path,
              (struct timespec[]){{.tv_nsec = UTIME_OMIT}, {.tv_sec = VERIFIED_MTIME}}, 0);
}

void storage_upload(struct store *store, const char *hash, struct game_image image)
{
    bool joined = store->state == STORE_WRITING;

    if (!joined)
        store_begin_write(store);
    SQL_RUN(db_of(store), REMOVE, sql_text(hash));
    for (size_t start = 0; start < image.size; start += PART_BYTES) {
        size_t size = image.size - start < PART_BYTES ? image.size - start : PART_BYTES;
        SQL_RUN(db_of(store), PART_ADD, sql_text(hash), sql_number((int64_t)(start / PART_BYTES)),
                sql_blob(image.bytes + start, size));
    }
    if (!joined)
        store_end_write(store);
}

static struct strings hashes_in_folder(const struct store *store, struct arena *arena)
{
    struct strings names = {0};
    struct strings hashes = {0};

    if (!disk_list(arena, games_folder(store, arena), &names))
        fault_raise(FAULT_UNAVAILABLE, "the site's games cannot be listed (%s)", strerror(errno));
    EACH (name, &names) {
        const char *stem = text_slice(arena, *name, strcspn(*name, "."));
        if (storage_is_hash(stem) && text_equal(*name + STORAGE_HASH_DIGITS, ".db"))
            PUSH(arena, &hashes, stem);
    }
    return hashes;
}

struct copy {
    const char *path;
    int64_t size, fetched;
};

static int oldest_first(const void *a, const void *b)
{
    int64_t difference = ((const struct copy *)a)->fetched - ((const struct copy *)b)->fetched;

    return (difference > 0) - (difference < 0);
}

/* On PostgreSQL the files in games/ can be fetched again. This removes the oldest to free so many
 * bytes, unless even all of them would be too few. The space of one that a worker has open is freed
 * only later. */
static void remove_old_copies(struct store *store, struct arena *arena, int64_t bytes)
{
    struct strings hashes = hashes_in_folder(store, arena);
    struct copy *copies = NEW_ARRAY(arena, struct copy, hashes.count + 1);
    size_t count = 0;
    int64_t total = 0;
    struct stat file;

    EACH (hash, &hashes) {
        const char *path = storage_path(arena, store->folder, *hash);
        if (stat(path, &file) == 0) {
            copies[count++] = (struct copy){path, file.st_size, file.st_ctime};
            total += file.st_size;
        }
    }
    qsort(copies, count, sizeof *copies, oldest_first);
    for (const struct copy *copy = copies; total >= bytes && bytes > 0; copy++) {
        unlink(copy->path);
        bytes -= copy->size;
    }
}

/* Raises FAULT_FULL unless games/ can take a file of this size. */
static void make_room(struct store *store, struct arena *arena, int64_t size)
{
    int64_t lacking = size + LIMIT_DISK_MARGIN - reserve_free_bytes(store);

    if (store_on_postgres(store) && lacking > 0)
        remove_old_copies(store, arena, lacking);
    reserve_check_file(store, size);
}

void storage_put(struct store *store, struct arena *arena, const char *hash,
                 struct game_image image)
{
    const char *path = storage_path(arena, store->folder, hash);

    make_room(store, arena, (int64_t)image.size);
    if (store_on_postgres(store))
        storage_upload(store, hash, image);
    if (!disk_make_private_folder(arena, games_folder(store, arena)) ||
        !disk_replace(arena, path, image.bytes, image.size))
        raise_unwritten(errno);
    storage_mark_verified(path);
}

bool storage_has(struct store *store, struct arena *arena, const char *hash)
{
    if (!storage_is_hash(hash))
        return false;
    if (store_on_postgres(store))
        return query_scalar(SQL_QUERY(db_of(store), HAS, sql_text(hash)));
    return access(storage_path(arena, store->folder, hash), F_OK) == 0;
}

static struct dict hashes_in_database(struct store *store, struct arena *arena)
{
    struct query query = sql_query(db_of(store), HASHES, NULL, 0);
    struct dict hashes = {0};

    while (query_next(&query))
        dict_put(arena, &hashes, query_text(&query, arena, 0), NULL);
    return hashes;
}

struct strings storage_list(struct store *store, struct arena *arena)
{
    struct dict stored =
        store_on_postgres(store) ? hashes_in_database(store, arena) : (struct dict){0};
    struct strings hashes = {0};
    struct strings here = hashes_in_folder(store, arena);

    EACH (entry, &stored)
        PUSH(arena, &hashes, entry->key);
    EACH (hash, &here)
        if (!dict_find(&stored, *hash))
            PUSH(arena, &hashes, *hash);
    return hashes;
}

bool storage_remove(struct store *store, struct arena *arena, const char *hash)
{
    if (store_on_postgres(store))
        SQL_RUN(db_of(store), REMOVE, sql_text(hash));
    store_sync(store); /* or a power cut could bring back the row that named the file */
    return unlink(storage_path(arena, store->folder, hash)) == 0 || errno == ENOENT;
}

static const char *read_file(struct arena *arena, const char *path, const char *hash, int copy)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char block[32 * 1024];
    struct file_hasher hasher;
    ssize_t size = 0;

    if (file < 0)
        return errno == ENOENT ? "missing" : "unreadable";
    hasher_begin(&hasher, copy);
    while ((size = read(file, block, sizeof block)) > 0)
        hasher_add(&hasher, block, (size_t)size);
    close(file);
    if (size < 0)
        return "unreadable";
    return text_equal(hasher_end(&hasher, arena), hash) ? NULL : "damaged";
}

static const char *download(struct store *store, struct arena *arena, const char *hash, int copy)
{
    struct file_hasher hasher;
    int parts = 0;

    hasher_begin(&hasher, copy);
    for (size_t size = PART_BYTES; size == PART_BYTES; parts++) {
        struct query query = SQL_QUERY(db_of(store), PART, sql_text(hash), sql_number(parts));
        if (!query_next(&query))
            break;

        const char *bytes = query_peek(&query, 0, &size);
        hasher_add(&hasher, bytes, size);
        query_end(&query);
    }
    if (!parts)
        return "missing";
    return text_equal(hasher_end(&hasher, arena), hash) ? NULL : "damaged";
}

const char *storage_read(struct store *store, struct arena *arena, const char *hash, int copy)
{
    const char *path = storage_path(arena, store->folder, hash);

    return store_on_postgres(store) ? download(store, arena, hash, copy)
                                    : read_file(arena, path, hash, copy);
}

/* Removes local copies of files that are no longer in the database. Another machine may have
 * deleted them, so this is done whenever a file is fetched. */
static void remove_stale_copies(struct store *store, struct arena *arena)
{
    struct strings cached = hashes_in_folder(store, arena);
    struct dict stored = hashes_in_database(store, arena);

    EACH (hash, &cached)
        if (!dict_find(&stored, *hash))
            unlink(storage_path(arena, store->folder, *hash));
}

struct download_call {
    struct store *store;
    struct arena *arena;
    const char *hash, *flaw;
};

static bool fetch_into(void *context, int descriptor)
{
    struct download_call *it = context;

    it->flaw = download(it->store, it->arena, it->hash, descriptor);
    return !it->flaw;
}

static const char *fetch(struct store *store, struct arena *arena, const char *path,
                         const char *hash)
{
    struct download_call it = {store, arena, hash, NULL};

    remove_stale_copies(store, arena);
    make_room(store, arena, query_scalar(SQL_QUERY(db_of(store), SIZE, sql_text(hash))));
    if (!disk_make_private_folder(arena, games_folder(store, arena)) ||
        (!disk_replace_by(arena, path, fetch_into, &it) && !it.flaw))
        raise_unwritten(errno);
    return it.flaw;
}

const char *storage_ensure_local(struct store *store, struct arena *arena, const char *hash)
{
    const char *path = storage_path(arena, store->folder, hash);
    struct stat file;

    if (stat(path, &file) == 0 && file.st_mtime == VERIFIED_MTIME)
        return NULL;

    const char *flaw = read_file(arena, path, hash, -1);
    if (flaw && store_on_postgres(store))
        flaw = fetch(store, arena, path, hash);
    if (!flaw)
        storage_mark_verified(path);
    return flaw;
}
