/* The cache of open games, and the source through which a game reads its own file. */
#include "store/site/game_cache.h"

#include <stdio.h>
#include <sys/stat.h>

#include "store/site/game_storage.h"
#include "store/sql/disk.h"
#include "store/site/drafts.h"
#include "store/gamefile/game_sql.h"

enum {
    MOST_OPEN_GAMES = 8,
    MOST_BYTES_KEPT = 4 << 20, /* of what one game has parsed */
};

struct open_game {
    char hash[DEPOT_HASH_DIGITS + 1]; /* empty unless all is open */
    struct stat file;                 /* as it was when opened */
    uint64_t last_use;
    struct database database;
    struct game game;
};

struct shelf {
    struct arena *arena;
    struct store *store;
    const char *folder;
    struct map images; /* of struct game_image by hash, if there is no folder */
    uint64_t uses;
    struct open_game games[MOST_OPEN_GAMES];
};

static const char *read_row(void *context, struct arena *arena, const char *section,
                            const char *key)
{
    struct query query = SQL_QUERY(context, SQL_BUILT_ROW, sql_text(section), sql_text(key));
    const char *body = query_next(&query) ? query_text(&query, arena, 0) : NULL;

    query_end(&query);
    return body;
}

static struct thing_row thing_in(const struct query *query, struct arena *arena)
{
    return (struct thing_row){query_text(query, arena, 0), query_text(query, arena, 1),
                              (enum sort)query_number(query, 2), query_text(query, arena, 3)};
}

static bool read_thing(void *context, struct arena *arena, const char *id, struct thing_row *row)
{
    struct query query = SQL_QUERY(context, SQL_THING_BY_ID, sql_text(id));
    bool found = query_next(&query);

    if (found)
        *row = thing_in(&query, arena);
    query_end(&query);
    return found;
}

static struct thing_rows read_zone(void *context, struct arena *arena, const char *zone)
{
    struct query query = SQL_QUERY(context, SQL_THINGS_OF_ZONE, sql_text(zone));
    struct thing_rows rows = {0};

    while (query_next(&query))
        PUSH(arena, &rows, thing_in(&query, arena));
    return rows;
}

static _Noreturn void raise_unfit(const char *hash, const char *state)
{
    fault_raise(FAULT_DAMAGED,
                "this game's file is %s (its name begins %.12s). Its plays are safe, and will go "
                "on once the host has put the file back or published the same game again",
                state, hash);
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec &&
           a->st_mtime == b->st_mtime;
}

static void close_game(struct open_game *open)
{
    if (*open->hash)
        game_close(&open->game);
    sql_close(&open->database);
    *open = (struct open_game){.database.kind = &game_to_play};
}

static void open_file(const struct shelf *shelf, struct open_game *open, struct arena *arena,
                      const char *hash)
{
    const char *flaw = depot_provide(shelf->store, arena, hash);
    const char *path = depot_path(arena, shelf->folder, hash);

    if (flaw || stat(path, &open->file) != 0)
        raise_unfit(hash, flaw ? flaw : "unreadable");
    sqlite_open_immutable(&open->database, arena, path);
}

static void open_image(struct open_game *open, const struct game_image *image)
{
    sqlite3_int64 size = (sqlite3_int64)image->size;

    sqlite_open(&open->database, ":memory:", SQLITE_OPEN_READWRITE);
    sqlite_check(&open->database,
                 sqlite3_deserialize(open->database.handle, "main", (unsigned char *)image->bytes,
                                     size, size, SQLITE_DESERIALIZE_READONLY));
}

/* The place where the game is open, or else the one that has been idle longest. */
static struct open_game *place_for(struct shelf *shelf, const char *hash)
{
    struct open_game *idlest = shelf->games;

    for (struct open_game *open = shelf->games; open < shelf->games + MOST_OPEN_GAMES; open++) {
        if (text_equal(open->hash, hash))
            return open;
        if (open->last_use < idlest->last_use)
            idlest = open;
    }
    return idlest;
}

/* Looking every time makes a warm worker answer as a fresh one would. */
static bool is_open(const struct shelf *shelf, const struct open_game *open, struct arena *arena,
                    const char *hash)
{
    struct stat file;

    return text_equal(open->hash, hash) &&
           (!shelf->folder || (stat(depot_path(arena, shelf->folder, hash), &file) == 0 &&
                               is_same_file(&open->file, &file)));
}

struct game *shelf_game(struct shelf *shelf, struct arena *arena, const char *hash)
{
    struct open_game *open = place_for(shelf, hash);

    if (!is_open(shelf, open, arena, hash)) {
        close_game(open);
        if (shelf->folder)
            open_file(shelf, open, arena, hash);
        else
            open_image(open, map_get(&shelf->images, hash));

        /* One read transaction for life spares each statement the work of starting its own. */
        sql_script(&open->database, "BEGIN");
        open->game = game_open((struct source){&open->database, read_row, read_thing, read_zone});
        snprintf(open->hash, sizeof open->hash, "%s", hash);
    }
    open->last_use = ++shelf->uses;
    game_trim(&open->game, MOST_BYTES_KEPT);
    return &open->game;
}

bool shelf_has(const struct shelf *shelf, struct arena *arena, const char *hash)
{
    return shelf->folder ? depot_has(shelf->store, arena, hash)
                         : map_find(&shelf->images, hash) != NULL;
}

size_t shelf_size(struct shelf *shelf, struct arena *arena, const char *hash)
{
    shelf_game(shelf, arena, hash);
    if (!shelf->folder)
        return ((const struct game_image *)map_get(&shelf->images, hash))->size;
    return (size_t)place_for(shelf, hash)->file.st_size;
}

struct game_image shelf_image(struct shelf *shelf, struct arena *arena, const char *hash)
{
    struct game_image image = {0};

    shelf_game(shelf, arena, hash);
    if (!shelf->folder)
        return *(const struct game_image *)map_get(&shelf->images, hash);
    image.bytes = disk_read(arena, depot_path(arena, shelf->folder, hash), &image.size);
    if (!image.bytes)
        raise_unfit(hash, "unreadable");
    return image;
}

struct stored_file {
    struct database *database;
    int64_t row, size;
};

static struct stored_file find_file(struct shelf *shelf, struct arena *arena, const char *hash,
                                    const char *path)
{
    struct database *database = shelf_game(shelf, arena, hash)->source.context;
    struct query query = SQL_QUERY(database, SQL_FILE_BY_PATH, sql_text(path));

    if (!query_next(&query))
        raise_unfit(hash, "damaged");

    struct stored_file file = {database, query_number(&query, 0), query_number(&query, 1)};
    query_end(&query);
    return file;
}

size_t shelf_file_size(struct shelf *shelf, struct arena *arena, const char *hash, const char *path)
{
    return (size_t)find_file(shelf, arena, hash, path).size;
}

/* A query would copy the whole of a long recording for each small part of it. */
const char *shelf_file_bytes(struct shelf *shelf, struct arena *arena, const char *hash,
                             const char *path, size_t start, size_t size)
{
    struct stored_file file = find_file(shelf, arena, hash, path);
    char *bytes = NEW_ARRAY(arena, char, size + 1);
    sqlite3_blob *blob = NULL;
    int result =
        sqlite3_blob_open(file.database->handle, "main", "file", "bytes", file.row, 0, &blob);

    if (result == SQLITE_OK)
        result = sqlite3_blob_read(blob, bytes, (int)size, (int)start);
    sqlite3_blob_close(blob);
    sqlite_check(file.database, result);
    return bytes;
}

const char *shelf_add(struct shelf *shelf, struct arena *arena, const struct package *package)
{
    return shelf_add_image(shelf, arena,
                           game_file_image(shelf->folder ? arena : shelf->arena, package));
}

const char *shelf_add_image(struct shelf *shelf, struct arena *arena, struct game_image made)
{
    const char *hash = depot_hash(shelf->folder ? arena : shelf->arena, made);

    if (shelf->folder) {
        depot_put(shelf->store, arena, hash, made);
    } else {
        struct game_image *image = NEW(shelf->arena, struct game_image);
        *image = made;
        map_put(shelf->arena, &shelf->images, hash, image);
    }
    return hash;
}

void shelf_discard(struct shelf *shelf, struct arena *arena, const char *hash)
{
    if (hash && shelf->folder && !store_hash_is_used(shelf->store, hash))
        depot_remove(shelf->store, arena, hash);
}

struct shelf *shelf_open(struct arena *arena, struct store *store)
{
    struct shelf *shelf = NEW(arena, struct shelf);

    shelf->arena = arena;
    shelf->store = store;
    shelf->folder = store_folder(store);
    return shelf;
}

void shelf_close(struct shelf *shelf)
{
    for (int i = 0; i < MOST_OPEN_GAMES; i++)
        close_game(&shelf->games[i]);
}
