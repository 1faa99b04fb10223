/* Reads a game database that cannot be trusted, such as an upload.
 *
 * A schema can hold code: views, triggers, virtual tables, generated columns and CHECK
 * constraints. None of it is allowed to run. Only two plain tables are read, and the type and
 * size of each value are checked. */
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "store/gamefile/game_file.h"
#include "store/gamefile/game_statements.h"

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

    STEPS_PER_CHECK = 100 * 1000,
    MOST_CHECKS = 2000,
};

struct game_reader {
    struct arena *arena;
    const char *path;        /* or null, if it is in memory */
    struct game_image image; /* if it is */
    struct package *package;
    struct database database;
    size_t bytes_read;
    int checks;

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

static void check_header(const struct game_reader *reader)
{
    unsigned char header[HEADER_SIZE] = {0};
    off_t size = reader->path ? read_header(reader->path, header) : (off_t)reader->image.size;

    if (!reader->path && size >= HEADER_SIZE)
        memcpy(header, reader->image.bytes, HEADER_SIZE);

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
    struct game_reader *reader = context;

    return ++reader->checks > MOST_CHECKS;
}

/* SQLite's own advice for untrusted files, in its security.html. */
static void open_untrusted(struct game_reader *reader)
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
    struct database *database = &reader->database;

    if (reader->path)
        sqlite_open_immutable(database, reader->arena, reader->path);
    else
        sqlite_open_bytes(database, reader->image.bytes, reader->image.size);
    for (int i = 0; i < COUNT_OF(settings); i++)
        sqlite_check(database,
                     sqlite3_db_config(database->handle, settings[i][0], settings[i][1], NULL));
    for (int i = 0; i < COUNT_OF(limits); i++)
        sqlite3_limit(database->handle, limits[i][0], limits[i][1]);
    sqlite_check(database, sqlite3_drop_modules(database->handle, NULL));
    sqlite3_progress_handler(database->handle, STEPS_PER_CHECK, has_run_too_long, reader);
    sql_script(database,
               "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; PRAGMA temp_store = MEMORY;"
               "PRAGMA ignore_check_constraints = ON");
}

/* A name from the schema, cut short at its first unprintable byte so that a message can quote
 * it. */
static const char *name_in(struct game_reader *reader, const struct query *query, int column)
{
    const char *name = query_text(query, reader->arena, column);
    size_t length = 0;

    while (length < LIMIT_ID_BYTES && name[length] >= ' ' && name[length] <= '~')
        length++;
    return name[length] ? text_format(reader->arena, "%.*s...", (int)length, name) : name;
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

static void check_columns(struct game_reader *reader, const char *table)
{
    struct query query = SQL_QUERY(&reader->database, SQL_SCHEMA_COLUMNS, sql_text(table));
    const char *wanted = columns_of(table);
    int missing = text_split(reader->arena, wanted, " ").count;
    bool sound = true;

    for (; query_next(&query); missing--)
        if (!text_among(name_in(reader, &query, 0), wanted) || query_number(&query, 1))
            sound = false;
    if (!sound || missing)
        fault_raise(FAULT_INPUT,
                    "the table \"%s\" must have exactly these columns, none generated: %s.\n"
                    "Make it as schema/game.sql does.",
                    table, wanted);
}

/* Returns the names of the tables that are there. */
static struct strings check_schema(struct game_reader *reader)
{
    struct query query = sql_query(&reader->database, SQL_SCHEMA_ENTRIES, NULL, 0);
    struct strings tables = {0};

    while (query_next(&query)) {
        const char *type = name_in(reader, &query, 0);
        const char *name = name_in(reader, &query, 1);
        bool is_table = text_equal(type, "table");

        if (is_table && query_number(&query, 3) == 0)
            type = "virtual table";
        else if (is_table && text_among(name, "sqlite_sequence sqlite_stat1 sqlite_stat4"))
            continue;
        else if ((is_table || text_equal(type, "index")) && columns_of(name_in(reader, &query, 2)))
            type = NULL;
        if (type)
            fault_raise(FAULT_INPUT,
                        "the %s \"%s\" is no part of a game database.\n"
                        "Drop it, leaving only the tables of schema/game.sql.",
                        type, name);
        if (is_table && columns_of(name))
            strings_add_once(reader->arena, &tables, name);
    }
    if (strings_find(&tables, "definition") < 0)
        fault_raise(FAULT_INPUT, "there is no table \"definition\".\n"
                                 "Make it as schema/game.sql does.");
    EACH (table, &tables)
        check_columns(reader, *table);
    return tables;
}

static void check_pages(struct game_reader *reader)
{
    struct query query = sql_query(&reader->database, SQL_QUICK_CHECK, NULL, 0);

    if (!query_next(&query) || !text_equal(query_text(&query, reader->arena, 0), "ok"))
        fault_raise(FAULT_INPUT, "the database is damaged.\n"
                                 "PRAGMA integrity_check in the sqlite3 shell says how.");
    query_end(&query);
}

static _Noreturn void refuse_value(const struct game_reader *reader, int column, const char *wanted)
{
    fault_raise(FAULT_INPUT, "in row %" PRId64 " of the table \"%s\", \"%s\" must be %s",
                query_number(&reader->query, 0), reader->table,
                sqlite3_column_name(reader->query.statement, column), wanted);
}

/* Text or a blob: the shell's readfile() makes a blob of any file. */
static const char *take_bytes(struct game_reader *reader, int column, size_t *size)
{
    int type = sqlite3_column_type(reader->query.statement, column);

    if (type != SQLITE_TEXT && type != SQLITE_BLOB)
        refuse_value(reader, column, "text");
    const char *bytes = query_bytes(&reader->query, reader->arena, column, size);
    reader->bytes_read += *size;
    if (reader->bytes_read > MOST_READ_BYTES)
        fault_raise(FAULT_TOO_LARGE, "a game's definitions and files may come to at most %d MB",
                    MOST_READ_BYTES >> 20);
    return bytes;
}

static const char *take_text(struct game_reader *reader, int column, size_t most)
{
    size_t size = 0;
    const char *text = take_bytes(reader, column, &size);

    if (size > most)
        refuse_value(reader, column, text_format(reader->arena, "at most %zu bytes long", most));
    if (utf8_valid_prefix(text, size) < size)
        refuse_value(reader, column, "UTF-8 text with no NUL in it");
    return text;
}

static bool take_flag(const struct game_reader *reader, int column)
{
    bool is_integer = sqlite3_column_type(reader->query.statement, column) == SQLITE_INTEGER;
    int64_t flag = query_number(&reader->query, column);

    if (!is_integer || (flag != 0 && flag != 1))
        refuse_value(reader, column, "0 or 1");
    return flag;
}

/* These paths are written to when a game is exported, so none may lead out of the story. */
static const char *take_path(struct game_reader *reader, int column)
{
    const char *path = take_text(reader, column, FILENAME_MAX);
    struct strings parts = text_split(reader->arena, path, "/");

    if (!*path || *path == '/' || strings_find(&parts, "..") >= 0)
        refuse_value(reader, column, "a path within the story, with no leading / and no ..");
    return path;
}

static void read_definitions(struct game_reader *reader)
{
    reader->table = "definition";
    reader->query = sql_query(&reader->database, SQL_DEFINITIONS, NULL, 0);
    for (; query_next(&reader->query); reader->bytes_read += ROW_BYTES) {
        struct definition definition = {0};
        definition.section = take_text(reader, 1, LIMIT_ID_BYTES);
        definition.name = take_text(reader, 2, LIMIT_ID_BYTES);
        definition.body = take_text(reader, 3, LIMIT_STORY_BYTES);
        definition.library = take_flag(reader, 4);
        PUSH(reader->arena, &reader->package->definitions, definition);
    }
}

static void read_files(struct game_reader *reader)
{
    reader->table = "file";
    reader->query = sql_query(&reader->database, SQL_FILES, NULL, 0);
    for (; query_next(&reader->query); reader->bytes_read += ROW_BYTES) {
        struct source_file file = {.path = take_path(reader, 1)};
        file.bytes = take_bytes(reader, 2, &file.size);
        file.library = take_flag(reader, 3);
        PUSH(reader->arena, &reader->package->files, file);
    }
}

static void read_database(void *context)
{
    struct game_reader *reader = context;

    check_header(reader);
    open_untrusted(reader);
    struct strings tables = check_schema(reader);
    check_pages(reader);
    read_definitions(reader);
    if (strings_find(&tables, "file") >= 0)
        read_files(reader);
}

static void read_and_close(struct game_reader reader)
{
    struct fault fault;

    reader.database.set = &game_import_statements;
    *reader.package = (struct package){.built.arena = reader.arena};

    bool read = fault_catch(read_database, &reader, &fault);
    sql_close(&reader.database);
    if (!read)
        fault_reraise(&fault);
}

void game_file_read(struct arena *arena, const char *path, struct package *package)
{
    read_and_close((struct game_reader){.arena = arena, .path = path, .package = package});
}

void game_file_read_image(struct arena *arena, struct game_image image, struct package *package)
{
    read_and_close((struct game_reader){.arena = arena, .image = image, .package = package});
}
