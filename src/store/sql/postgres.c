/* Values travel in binary, in both directions. */
#include "store/sql/postgres.h"

#include <assert.h>
#include <endian.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "store/site/postgres_url.h"
#include "store/sql/dialect.h"
#include "store/sql/libpq_loader.h"

enum {
    BINARY = 1,
    MOST_VALUES = 16,
    MOST_QUEUED = 500, /* statements, whose answers would otherwise pile up unread */
};

struct statement {
    struct statement *next; /* of the same connection */
    char name[16];
    int era;        /* in which it was prepared */
    PGresult *rows; /* while they are being read */
};

struct connection {
    PGconn *server;
    struct statement *statements;
    struct arena arena, scratch; /* for life, and for one statement */
    int names;                   /* given to statements so far */
    int queued;                  /* since the last batch was sent */
    int unheard;                 /* batches that have been sent, whose answers have not been read */

    /* The server skips all that follows an error, preparations too, so an error begins a new era.
     * It also dooms the transaction, whose COMMIT would then pass for a success. */
    int era;
    bool doomed;
};

static void drop_rows(void *prepared)
{
    struct statement *statement = prepared;

    pq.clear(statement->rows);
    statement->rows = NULL;
}

/* libpq writes a line for each attempt, and indents its hints. A log has one line for an error. */
static _Noreturn void raise_unusable(const struct database *database, const char *reason)
{
    struct arena *arena = &((struct connection *)database->handle)->scratch;
    struct strings lines = text_split(arena, reason, "\n");
    struct strings kept = {0};

    EACH (line, &lines)
        if (**line != '\t' && strings_find(&kept, *line) < 0)
            PUSH(arena, &kept, *line);
    fault_raise(FAULT_UNAVAILABLE, "%s cannot be used (PostgreSQL: %s)", database->kind->name,
                text_join(arena, &kept, "; "));
}

/* Takes the result, which is null if it is the connection that has failed. */
static _Noreturn void raise_error(struct database *database, PGresult *error)
{
    struct connection *it = database->handle;
    const char *state = pq.resultErrorField(error, PG_DIAG_SQLSTATE);
    const char *primary = pq.resultErrorField(error, PG_DIAG_MESSAGE_PRIMARY);
    char code[6];
    char reason[1000];

    snprintf(code, sizeof code, "%s", state ? state : "08000");
    snprintf(reason, sizeof reason, "%s", primary ? primary : pq.errorMessage(it->server));
    pq.clear(error);
    it->doomed = true;
    it->era++;

    const char class[] = {code[0], code[1], '\0'};
    if (text_equal(code, "LL001")) /* see schema/postgres.sql */
        fault_raise(FAULT_NEWER, "%s", reason);
    if (text_equal(code, "55P03") || text_equal(class, "40"))
        sql_raise_busy(database);
    if (text_equal(class, "54"))
        fault_raise(FAULT_TOO_LARGE, "that is too large for PostgreSQL to keep (%s)", reason);
    if (text_among(class, "22 23 42 P0 XX") && !text_equal(code, "42501")) /* not permitted */
        sql_raise_broken(database, reason);
    raise_unusable(database, reason);
}

static bool send_batch(struct connection *it)
{
    if (!it->queued)
        return true;
    it->queued = 0;
    it->unheard++;
    return pq.pipelineSync(it->server);
}

static bool is_error(const PGresult *result)
{
    return pq.resultStatus(result) == PGRES_FATAL_ERROR; /* as null is */
}

/* Waits for all that is owed. Returns the first error, or else the last result; or null if there
 * was none, or the connection failed in silence. */
static PGresult *hear_out(struct connection *it)
{
    PGresult *kept = NULL;
    int silences = send_batch(it) ? 0 : 1; /* one follows each result, and two mean the end */

    while (it->unheard && silences < 2) {
        PGresult *result = pq.getResult(it->server);
        bool ends_batch = result && pq.resultStatus(result) == PGRES_PIPELINE_SYNC;

        silences = result ? 0 : silences + 1;
        it->unheard -= ends_batch;
        if (!result || ends_batch || (kept && is_error(kept))) {
            pq.clear(result);
        } else {
            pq.clear(kept);
            kept = result;
        }
    }
    if (!it->unheard || is_error(kept))
        return kept;
    pq.clear(kept);
    return NULL;
}

static PGresult *await(struct database *database)
{
    PGresult *result = hear_out(database->handle);

    if (is_error(result))
        raise_error(database, result);
    return result;
}

static void count_in(struct database *database, int sent)
{
    struct connection *it = database->handle;

    if (!sent)
        raise_error(database, NULL);
    it->queued++;
}

static struct statement *prepare(struct database *database, int number,
                                 const struct sql_value *values, int count)
{
    static const Oid oids[] = {[SQL_NUMBER] = 20, [SQL_TEXT] = 25, [SQL_BLOB] = 17};
    struct connection *it = database->handle;
    struct statement *statement = database->prepared[number];
    Oid types[MOST_VALUES];

    if (!statement) {
        database->prepared[number] = statement = NEW(&it->arena, struct statement);
        statement->next = it->statements;
        it->statements = statement;
    }
    if (statement->era == it->era)
        return statement;
    for (int i = 0; i < count; i++)
        types[i] = oids[values[i].type];
    snprintf(statement->name, sizeof statement->name, "s%d", ++it->names);

    const char *text = dialect_statement(&it->scratch, database->kind->statements[number]);
    count_in(database, pq.sendPrepare(it->server, statement->name, text, count, types));
    statement->era = it->era;
    return statement;
}

/* The server refuses text that is not UTF-8, such as a stranger may put in an address. With U+001A
 * for each bad byte, it merely matches nothing, as in SQLite. */
static const char *well_formed(struct arena *arena, const char *text, size_t size)
{
    size_t good = utf8_valid_prefix(text, size);
    char *copy = good < size ? text_slice(arena, text, size) : NULL;

    for (; good < size; good += utf8_valid_prefix(copy + good, size - good))
        copy[good] = '\x1A';
    return copy ? copy : text;
}

static struct statement *enqueue(struct database *database, int number,
                                 const struct sql_value *values, int count)
{
    struct connection *it = database->handle;
    uint64_t numbers[MOST_VALUES];
    const char *bytes[MOST_VALUES];
    int sizes[MOST_VALUES];
    int formats[MOST_VALUES];

    assert(count <= MOST_VALUES);
    if (it->doomed)
        raise_unusable(database, "an earlier statement failed");
    arena_reset(&it->scratch);
    for (int i = 0; i < count; i++) {
        const struct sql_value *value = &values[i];
        numbers[i] = htobe64((uint64_t)value->number);
        bytes[i] = value->type == SQL_NUMBER ? (const char *)&numbers[i] : value->bytes;
        sizes[i] = (int)(value->type == SQL_NUMBER ? sizeof numbers[i] : value->size);
        formats[i] = BINARY;
        if (value->type == SQL_TEXT && value->size)
            bytes[i] = well_formed(&it->scratch, value->bytes, value->size);
    }

    struct statement *statement = prepare(database, number, values, count);
    count_in(database, pq.sendQueryPrepared(it->server, statement->name, count, bytes, sizes,
                                            formats, BINARY));
    return statement;
}

static void run(struct database *database, int number, const struct sql_value *values, int count)
{
    const struct connection *it = database->handle;

    enqueue(database, number, values, count);
    if (it->queued >= MOST_QUEUED)
        pq.clear(await(database));
}

static struct query begin(struct database *database, int number, const struct sql_value *values,
                          int count)
{
    struct statement *statement = enqueue(database, number, values, count);

    drop_rows(statement);
    statement->rows = await(database);
    return (struct query){.database = database, .statement = statement};
}

static const PGresult *rows_of(const struct query *query)
{
    return ((const struct statement *)query->statement)->rows;
}

static void end(struct query *query)
{
    if (!query->kept)
        drop_rows(query->statement);
}

static bool next(struct query *query)
{
    if (query->rows_read++ < pq.ntuples(rows_of(query)))
        return true;
    end(query);
    return false;
}

static const char *peek(const struct query *query, int column, size_t *size)
{
    const PGresult *rows = rows_of(query);
    int row = query->rows_read - 1;

    *size = (size_t)pq.getlength(rows, row, column);
    return pq.getisnull(rows, row, column) ? NULL : pq.getvalue(rows, row, column);
}

/* A boolean or an integer of any width. A sum is neither, and must be cast. */
static int64_t number_in(const struct query *query, int column)
{
    size_t size = 0;
    const unsigned char *bytes = (const unsigned char *)peek(query, column, &size);
    uint64_t number = size && bytes[0] >= 0x80 ? UINT64_MAX : 0;

    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[i];
    return (int64_t)number;
}

/* A pipeline takes only one statement at a time. */
static void run_script(struct database *database, const char *script)
{
    struct connection *it = database->handle;

    if (it->queued || it->unheard)
        pq.clear(await(database));
    pq.exitPipelineMode(it->server);

    PGresult *result = pq.exec(it->server, script);
    pq.enterPipelineMode(it->server);
    if (is_error(result))
        raise_error(database, result);
    pq.clear(result);
}

static void abandon(struct database *database)
{
    struct connection *it = database->handle;

    for (struct statement *each = it->statements; each; each = each->next)
        drop_rows(each);

    PGresult *result = hear_out(it);
    it->era += result && is_error(result);
    pq.clear(result);
    if (pq.transactionStatus(it->server) != PQTRANS_IDLE) {
        it->queued = pq.sendQueryParams(it->server, "ROLLBACK", 0, NULL, NULL, NULL, NULL, BINARY);
        pq.clear(hear_out(it));
    }
    it->doomed = false;
}

static void close_connection(struct database *database)
{
    struct connection *it = database->handle;

    pq.finish(it->server);
    arena_free(&it->arena);
    arena_free(&it->scratch);
    free(it);
}

static const struct sql_driver driver = {
    close_connection, drop_rows, run_script, abandon, run, begin, next, end, number_in, peek,
};

static void ignore(void *context, const char *notice)
{
    (void)context, (void)notice;
}

/* An unescaped @ or / ends a password early, and the rest passes for a host, a port or a name. */
static bool spills_password(const char *address)
{
    if (!postgres_is_uri(address))
        return false;

    const char *rest = strchr(address, '/') + strlen("//");
    rest += strcspn(rest, "@/");
    return *rest && rest[1 + strcspn(rest + 1, "@?")] == '@';
}

/* libpq would quote a faulty string, password and all; and would take a bare word for a name. */
static void check_address(const char *address)
{
    PQconninfoOption *options = spills_password(address) ? NULL : pq.conninfoParse(address, NULL);

    if (!options)
        fault_raise(FAULT_INPUT,
                    "that is not a connection string. Write it as "
                    "postgresql://USER:PASSWORD@HOST/DATABASE, with %%-escapes for "
                    "any punctuation in the password, or as host=HOST dbname=DATABASE");
    pq.conninfoFree(options);
}

/* The address overrides the settings that come before it. They make a server that cannot be reached
 * an error within seconds, and pass over a standby. */
static PGconn *dial(const char *address)
{
    const char *const settings[][2] = {
        {"connect_timeout", "5"},
        {"keepalives_idle", "5"},
        {"keepalives_interval", "2"},
        {"tcp_user_timeout", "15000"},
        {"target_session_attrs", "read-write"},
        {"fallback_application_name", "lamplight"},
        {"dbname", address},
        {"client_encoding", "UTF8"},
    };
    const char *keys[COUNT_OF(settings) + 1] = {0};
    const char *values[COUNT_OF(settings) + 1] = {0};

    for (int i = 0; i < COUNT_OF(settings); i++) {
        keys[i] = settings[i][0];
        values[i] = settings[i][1];
    }
    return pq.connectdbParams(keys, values, true);
}

void postgres_open(struct database *database, const char *address)
{
    libpq_load();
    check_address(address);

    struct connection *it = calloc(1, sizeof *it);
    if (!it)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    database->driver = &driver;
    database->handle = it;
    it->era = 1;
    it->server = dial(address);
    if (pq.status(it->server) != CONNECTION_OK || !pq.enterPipelineMode(it->server))
        raise_error(database, NULL);
    if (!text_equal(pq.parameterStatus(it->server, "server_encoding"), "UTF8"))
        raise_unusable(database, "the database's encoding must be UTF8");
    pq.setNoticeProcessor(it->server, ignore, NULL);
}

void postgres_send(struct database *database)
{
    if (!send_batch(database->handle))
        raise_error(database, NULL);
}

/* A server that stops says so and then hangs up, which takes more than one read to see. */
bool postgres_is_gone(struct database *database)
{
    struct connection *it = database->handle;
    struct pollfd socket = {.fd = pq.socket(it->server), .events = POLLIN};

    while (poll(&socket, 1, 0) > 0)
        if (!pq.consumeInput(it->server))
            return true;
    return pq.status(it->server) != CONNECTION_OK;
}
