/* Taking in a game database that anybody may have written.
 *
 * A schema can hold code: views, triggers, virtual tables, generated columns, CHECK constraints.
 * None of it is let run. Only two plain tables are read, and each value is checked as it comes. */
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "store/gamefile/game_file.h"
#include "store/gamefile/game_sql.h"

enum {
    HEADER_SIZE = 100,
    HEADER_JOURNAL_MODE = 18,
    HEADER_USER_VERSION = 60,
    HEADER_APPLICATION_ID = 68,

    /* A story is in a file three times over, as source, definitions and built rows, and JSON is
     * wordier than YAML. */
    MOST_FILE_BYTES = 16 * LIMIT_STORY_BYTES,
    MOST_READ_BYTES = 4 * LIMIT_STORY_BYTES,
    ROW_BYTES = 64, /* charged for each row, so that empty ones are not free */

    STEPS_IN_A_STRIDE = 100 * 1000,
    MOST_STRIDES = 2000,
};

struct reading {
    struct arena *arena;
    const char *path;        /* or null, if it is in memory */
    struct game_image image; /* if it is */
    struct package *package;
    struct database database;
    size_t bytes_read;
    int strides;

    /* The row in hand. */
    const char *table;
    struct query query;
};

bool game_file_is_image(struct game_image image)
{
    static const char magic[] = "SQLite format 3";

    return image.size >= sizeof magic && memcmp(image.bytes, magic, sizeof magic) == 0;
}

/* Returns the size of the file, or 0 if it is not a database. */
static off_t read_header(const char *path, unsigned char header[HEADER_SIZE])
{
    struct stat status;

    memset(header, 0, HEADER_SIZE);
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return 0;
    size_t size = fread(header, 1, HEADER_SIZE, file);
    fclose(file);
    return game_file_is_image((struct game_image){(const char *)header, size}) ? status.st_size : 0;
}

bool game_file_is_database(const char *path)
{
    unsigned char header[HEADER_SIZE];

    return read_header(path, header) > 0;
}

static uint32_t big_endian(const unsigned char *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static void check_header(const struct reading *reading)
{
    unsigned char header[HEADER_SIZE] = {0};
    off_t size = reading->path ? read_header(reading->path, header) : (off_t)reading->image.size;

    if (!reading->path && size >= HEADER_SIZE)
        memcpy(header, reading->image.bytes, HEADER_SIZE);

    uint32_t version = big_endian(header + HEADER_USER_VERSION);

    if (size < HEADER_SIZE)
        fault_raise(FAULT_INPUT, "this is not an SQLite database, or is cut short");
    if (size > MOST_FILE_BYTES)
        fault_raise(FAULT_TOO_LARGE, "a game database may be at most %d MB", MOST_FILE_BYTES >> 20);
    if (header[HEADER_JOURNAL_MODE] == 2 || header[HEADER_JOURNAL_MODE + 1] == 2)
        fault_raise(FAULT_INPUT,
                    "the database is in WAL mode, so its newest rows may be in another file.\n"
                    "Make a whole copy with VACUUM INTO 'copy.db', and give that instead.");
    if (big_endian(header + HEADER_APPLICATION_ID) != GAME_APPLICATION_ID || version == 0)
        fault_raise(FAULT_INPUT,
                    "this database is not marked as a Lamplight game.\n"
                    "Start it from schema/game.sql, which sets PRAGMA application_id = %d and "
                    "PRAGMA user_version = %d.",
                    GAME_APPLICATION_ID, GAME_SCHEMA_VERSION);
    if (version > GAME_SCHEMA_VERSION)
        fault_raise(FAULT_INPUT,
                    "this game database is of version %" PRIu32 ", and this Lamplight reads up to "
                    "version %d.\nUse a newer Lamplight.",
                    version, GAME_SCHEMA_VERSION);
}

static int has_run_too_long(void *context)
{
    struct reading *reading = context;

    return ++reading->strides > MOST_STRIDES;
}

/* SQLite's own advice for untrusted files, in its security.html. */
static void open_warily(struct reading *reading)
{
    static const int settings[][2] = {
        {SQLITE_DBCONFIG_DEFENSIVE, 1},   {SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0},
        {SQLITE_DBCONFIG_ENABLE_VIEW, 0}, {SQLITE_DBCONFIG_ENABLE_TRIGGER, 0},
        {SQLITE_DBCONFIG_DQS_DML, 0},
    };
    static const int limits[][2] = {
        {SQLITE_LIMIT_LENGTH, LIMIT_STORY_BYTES},
        {SQLITE_LIMIT_SQL_LENGTH, 100 * 1000},
        {SQLITE_LIMIT_COLUMN, 100},
        {SQLITE_LIMIT_EXPR_DEPTH, 20},
        {SQLITE_LIMIT_COMPOUND_SELECT, 3},
        {SQLITE_LIMIT_VDBE_OP, 25 * 1000},
        {SQLITE_LIMIT_ATTACHED, 0},
    };
    struct database *database = &reading->database;

    if (reading->path)
        sqlite_open_immutable(database, reading->arena, reading->path);
    else
        sqlite_open_bytes(database, reading->image.bytes, reading->image.size);
    for (int i = 0; i < COUNT_OF(settings); i++)
        sqlite_check(database,
                     sqlite3_db_config(database->handle, settings[i][0], settings[i][1], NULL));
    for (int i = 0; i < COUNT_OF(limits); i++)
        sqlite3_limit(database->handle, limits[i][0], limits[i][1]);
    sqlite_check(database, sqlite3_drop_modules(database->handle, NULL));
    sqlite3_progress_handler(database->handle, STEPS_IN_A_STRIDE, has_run_too_long, reading);
    sql_script(database,
               "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; PRAGMA temp_store = MEMORY;"
               "PRAGMA ignore_check_constraints = ON");
}

/* A name from the schema, cut to what is fit to show. */
static const char *name_in(struct reading *reading, const struct query *query, int column)
{
    const char *name = query_text(query, reading->arena, column);
    size_t length = 0;

    while (length < LIMIT_ID_BYTES && name[length] >= ' ' && name[length] <= '~')
        length++;
    return name[length] ? text_format(reading->arena, "%.*s...", (int)length, name) : name;
}

/* Returns the columns of one of the schema's tables, or null for any other name. */
static const char *columns_of(const char *table)
{
    static const char *const tables[][2] = {
        {"definition", "section name body library"},
        {"file", "path bytes library"},
        {"thing", "zone id sort body"},
        {"built", "section key body"},
    };

    for (int i = 0; i < COUNT_OF(tables); i++)
        if (text_equal(table, tables[i][0]))
            return tables[i][1];
    return NULL;
}

static void check_columns(struct reading *reading, const char *table)
{
    struct query query = SQL_QUERY(&reading->database, SQL_SCHEMA_COLUMNS, sql_text(table));
    const char *wanted = columns_of(table);
    int missing = text_split(reading->arena, wanted, " ").count;
    bool sound = true;

    for (; query_next(&query); missing--)
        if (!text_among(name_in(reading, &query, 0), wanted) || query_number(&query, 1))
            sound = false;
    if (!sound || missing)
        fault_raise(FAULT_INPUT,
                    "the table \"%s\" must have exactly these columns, none generated: %s.\n"
                    "Make it as schema/game.sql does.",
                    table, wanted);
}

/* Returns the names of the tables that are there. */
static struct strings check_schema(struct reading *reading)
{
    struct query query = sql_query(&reading->database, SQL_SCHEMA_ENTRIES, NULL, 0);
    struct strings tables = {0};

    while (query_next(&query)) {
        const char *type = name_in(reading, &query, 0);
        const char *name = name_in(reading, &query, 1);
        bool is_table = text_equal(type, "table");

        if (is_table && query_number(&query, 3) == 0)
            type = "virtual table";
        else if (is_table && text_among(name, "sqlite_sequence sqlite_stat1 sqlite_stat4"))
            continue;
        else if ((is_table || text_equal(type, "index")) && columns_of(name_in(reading, &query, 2)))
            type = NULL;
        if (type)
            fault_raise(FAULT_INPUT,
                        "the %s \"%s\" is no part of a game database.\n"
                        "Drop it, leaving only the tables of schema/game.sql.",
                        type, name);
        if (is_table && columns_of(name))
            strings_add_once(reading->arena, &tables, name);
    }
    if (strings_find(&tables, "definition") < 0)
        fault_raise(FAULT_INPUT, "there is no table \"definition\".\n"
                                 "Make it as schema/game.sql does.");
    EACH (table, &tables)
        check_columns(reading, *table);
    return tables;
}

static void check_pages(struct reading *reading)
{
    struct query query = sql_query(&reading->database, SQL_QUICK_CHECK, NULL, 0);

    if (!query_next(&query) || !text_equal(query_text(&query, reading->arena, 0), "ok"))
        fault_raise(FAULT_INPUT, "the database is damaged.\n"
                                 "PRAGMA integrity_check in the sqlite3 shell says how.");
    query_end(&query);
}

static _Noreturn void refuse_value(const struct reading *reading, int column, const char *wanted)
{
    fault_raise(FAULT_INPUT, "in row %" PRId64 " of the table \"%s\", \"%s\" must be %s",
                query_number(&reading->query, 0), reading->table,
                sqlite3_column_name(reading->query.statement, column), wanted);
}

/* Text or a blob: the shell's readfile() makes a blob of any file. */
static const char *take_bytes(struct reading *reading, int column, size_t *size)
{
    int type = sqlite3_column_type(reading->query.statement, column);

    if (type != SQLITE_TEXT && type != SQLITE_BLOB)
        refuse_value(reading, column, "text");
    const char *bytes = query_bytes(&reading->query, reading->arena, column, size);
    reading->bytes_read += *size;
    if (reading->bytes_read > MOST_READ_BYTES)
        fault_raise(FAULT_TOO_LARGE, "a game's definitions and files may come to at most %d MB",
                    MOST_READ_BYTES >> 20);
    return bytes;
}

static const char *take_text(struct reading *reading, int column, size_t most)
{
    size_t size = 0;
    const char *text = take_bytes(reading, column, &size);

    if (size > most)
        refuse_value(reading, column, text_format(reading->arena, "at most %zu bytes long", most));
    if (utf8_valid_prefix(text, size) < size)
        refuse_value(reading, column, "UTF-8 text with no NUL in it");
    return text;
}

static bool take_flag(const struct reading *reading, int column)
{
    bool is_integer = sqlite3_column_type(reading->query.statement, column) == SQLITE_INTEGER;
    int64_t flag = query_number(&reading->query, column);

    if (!is_integer || (flag != 0 && flag != 1))
        refuse_value(reading, column, "0 or 1");
    return flag;
}

/* These paths are written to when a game is exported, so none may lead out of the story. */
static const char *take_path(struct reading *reading, int column)
{
    const char *path = take_text(reading, column, FILENAME_MAX);
    struct strings parts = text_split(reading->arena, path, "/");

    if (!*path || *path == '/' || strings_find(&parts, "..") >= 0)
        refuse_value(reading, column, "a path within the story, with no leading / and no ..");
    return path;
}

static void read_definitions(struct reading *reading)
{
    reading->table = "definition";
    reading->query = sql_query(&reading->database, SQL_DEFINITIONS, NULL, 0);
    for (; query_next(&reading->query); reading->bytes_read += ROW_BYTES) {
        struct definition definition = {0};
        definition.section = take_text(reading, 1, LIMIT_ID_BYTES);
        definition.name = take_text(reading, 2, LIMIT_ID_BYTES);
        definition.body = take_text(reading, 3, LIMIT_STORY_BYTES);
        definition.library = take_flag(reading, 4);
        PUSH(reading->arena, &reading->package->definitions, definition);
    }
}

static void read_files(struct reading *reading)
{
    reading->table = "file";
    reading->query = sql_query(&reading->database, SQL_FILES, NULL, 0);
    for (; query_next(&reading->query); reading->bytes_read += ROW_BYTES) {
        struct source_file file = {.path = take_path(reading, 1)};
        file.bytes = take_bytes(reading, 2, &file.size);
        file.library = take_flag(reading, 3);
        PUSH(reading->arena, &reading->package->files, file);
    }
}

static void read_database(void *context)
{
    struct reading *reading = context;

    check_header(reading);
    open_warily(reading);
    struct strings tables = check_schema(reading);
    check_pages(reading);
    read_definitions(reading);
    if (strings_find(&tables, "file") >= 0)
        read_files(reading);
}

static void read_and_close(struct reading reading)
{
    struct fault fault;

    reading.database.kind = &game_import_statements;
    *reading.package = (struct package){.built.arena = reading.arena};

    bool read = fault_catch(read_database, &reading, &fault);
    sql_close(&reading.database);
    if (!read)
        fault_reraise(&fault);
}

void game_file_read(struct arena *arena, const char *path, struct package *package)
{
    read_and_close((struct reading){.arena = arena, .path = path, .package = package});
}

void game_file_read_image(struct arena *arena, struct game_image image, struct package *package)
{
    read_and_close((struct reading){.arena = arena, .image = image, .package = package});
}
