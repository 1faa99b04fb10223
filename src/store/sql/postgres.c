/* The sql.h driver for PostgreSQL, on libpq's pipeline mode. Values travel in binary in both
 * directions.
 *
 * sql_run() only adds a statement to the queue. A query sends the queue as one batch, and reads
 * the results of every batch that is outstanding. After an error the server skips the rest of
 * the batch and fails the transaction, so the driver refuses all further statements until
 * sql_rollback(). */
#include "store/sql/postgres.h"

#include <assert.h>
#include <endian.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "base/utf8.h"
#include "store/sql/dialect.h"
#include "store/sql/libpq_loader.h"

enum {
    BINARY = 1,
    MOST_VALUES = 16,
    MOST_QUEUED = 500, /* statements, whose answers would otherwise pile up unread */
};

struct pg_statement {
    struct pg_statement *next; /* of the same connection */
    char name[16];
    int generation; /* the connection's, when it was prepared */
    PGresult *rows; /* while they are being read */
    int awaited;    /* if it was queued ahead, its place among the unread results, from 1 */
};

struct pg_connection {
    PGconn *server;
    struct pg_statement *statements;
    struct arena arena, scratch; /* for the whole connection; for one statement */
    int names;                   /* given to statements so far */
    int queued;                  /* since the last batch was sent */
    int unread_results;          /* one for each statement or preparation, sent or only queued */
    bool any_awaited;
    int unread_batches; /* batches that have been sent, whose answers have not been read */

    /* `generation` rises at each error, and statements of an older one are prepared again, since
     * the server may have skipped their preparation. `failed` is set until the rollback, because
     * a COMMIT of a failed transaction would appear to succeed. */
    int generation;
    bool failed;
    bool timed_out; /* the connection was lost because next_result() gave up on it */
};

static void drop_rows(void *prepared)
{
    struct pg_statement *statement = prepared;

    pq.clear(statement->rows);
    statement->rows = NULL;
}

/* Joins libpq's message into one line for the log, without its repeats and indented hints. */
static _Noreturn void raise_unusable(const struct database *database, const char *reason)
{
    struct arena *arena = &((struct pg_connection *)database->handle)->scratch;
    struct strings lines = text_split(arena, reason, "\n");
    struct strings kept = {0};

    EACH (line, &lines)
        if (**line != '\t' && strings_find(&kept, *line) < 0)
            PUSH(arena, &kept, *line);
    fault_raise(FAULT_UNAVAILABLE, "%s cannot be used (PostgreSQL: %s)", database->set->name,
                text_join(arena, &kept, "; "));
}

/* Raises the fault that suits an error's SQLSTATE, and frees the result. A null result means
 * that the connection itself has failed. */
static _Noreturn void raise_error(struct database *database, PGresult *error)
{
    struct pg_connection *it = database->handle;
    const char *state = pq.resultErrorField(error, PG_DIAG_SQLSTATE);
    const char *primary = pq.resultErrorField(error, PG_DIAG_MESSAGE_PRIMARY);
    char code[6];
    char reason[1000];

    snprintf(code, sizeof code, "%s", state ? state : "08000");
    snprintf(reason, sizeof reason, "%s", primary ? primary : pq.errorMessage(it->server));
    if (it->timed_out)
        snprintf(reason, sizeof reason, "no answer in %d seconds", POSTGRES_SILENCE_SECONDS);
    pq.clear(error);
    it->failed = true;
    it->generation++;

    const char class[] = {code[0], code[1], '\0'};
    if (text_equal(code, "LL001")) /* see schema/postgres.sql */
        fault_raise(FAULT_NEWER, "%s", reason);
    if (text_equal(code, "55P03") || text_equal(class, "40"))
        sql_raise_busy(database);
    if (text_equal(code, "53100"))
        fault_raise(FAULT_FULL, "PostgreSQL's disk is full (%s)", reason);
    if (text_equal(class, "54"))
        fault_raise(FAULT_TOO_LARGE, "that is too large for PostgreSQL to keep (%s)", reason);
    if (text_among(class, "22 23 42 P0 XX") && !text_equal(code, "42501")) /* not permitted */
        sql_raise_broken(database, reason);
    raise_unusable(database, reason);
}

static bool send_batch(struct pg_connection *it)
{
    if (!it->queued)
        return true;
    it->queued = 0;
    it->unread_batches++;
    return pq.pipelineSync(it->server);
}

static bool is_error(const PGresult *result)
{
    return pq.resultStatus(result) == PGRES_FATAL_ERROR; /* as null is */
}

static int silence_milliseconds = POSTGRES_SILENCE_SECONDS * 1000;

void postgres_wait_without_limit(void)
{
    silence_milliseconds = -1;
}

/* TCP cannot tell that a server which is up has stopped answering. After too long a silence this
 * shuts the socket down, which libpq then reports as any other lost connection. */
static PGresult *next_result(struct pg_connection *it)
{
    struct pollfd socket = {.fd = pq.socket(it->server), .events = POLLIN};

    while (pq.isBusy(it->server)) {
        if (poll(&socket, 1, silence_milliseconds) == 0) {
            it->timed_out = true;
            shutdown(socket.fd, SHUT_RDWR);
        }
        if (!pq.consumeInput(it->server))
            break;
    }
    return pq.getResult(it->server);
}

/* Gives a result to the query that was queued ahead for it. Returns false if there is none. */
static bool deliver(struct pg_connection *it, int place, PGresult *result)
{
    if (!it->any_awaited || pq.resultStatus(result) != PGRES_TUPLES_OK)
        return false;
    for (struct pg_statement *each = it->statements; each; each = each->next) {
        if (each->awaited == place) {
            each->rows = result;
            return true;
        }
    }
    return false;
}

static void forget_awaited(struct pg_connection *it)
{
    for (struct pg_statement *each = it->statements; it->any_awaited && each; each = each->next)
        each->awaited = 0;
    it->any_awaited = false;
    it->unread_results = 0;
}

/* Sends the queue and reads every outstanding result. Returns the first error, or else the last
 * result; or null if there was none, or if the connection was lost without an error. */
static PGresult *read_results(struct pg_connection *it)
{
    PGresult *kept = NULL;
    int place = 0;
    int nulls = send_batch(it) ? 0 : 1; /* one null follows each result; two mean the end */

    while (it->unread_batches && nulls < 2) {
        PGresult *result = next_result(it);
        bool ends_batch = result && pq.resultStatus(result) == PGRES_PIPELINE_SYNC;

        nulls = result ? 0 : nulls + 1;
        it->unread_batches -= ends_batch;
        if (result && !ends_batch && deliver(it, ++place, result))
            continue;
        if (!result || ends_batch || (kept && is_error(kept))) {
            pq.clear(result);
        } else {
            pq.clear(kept);
            kept = result;
        }
    }
    forget_awaited(it);
    if (!it->unread_batches || is_error(kept))
        return kept;
    pq.clear(kept);
    return NULL;
}

static PGresult *await(struct database *database)
{
    PGresult *result = read_results(database->handle);

    if (is_error(result))
        raise_error(database, result);
    return result;
}

static void count_queued(struct database *database, int sent)
{
    struct pg_connection *it = database->handle;

    if (!sent)
        raise_error(database, NULL);
    it->queued++;
    it->unread_results++;
}

static struct pg_statement *prepare(struct database *database, int number,
                                    const struct sql_value *values, int count)
{
    static const Oid oids[] = {[SQL_NUMBER] = 20, [SQL_TEXT] = 25, [SQL_BLOB] = 17};
    struct pg_connection *it = database->handle;
    struct pg_statement *statement = database->prepared[number];
    Oid types[MOST_VALUES];

    if (!statement) {
        database->prepared[number] = statement = NEW(&it->arena, struct pg_statement);
        statement->next = it->statements;
        it->statements = statement;
    }
    if (statement->generation == it->generation)
        return statement;
    for (int i = 0; i < count; i++)
        types[i] = oids[values[i].type];
    snprintf(statement->name, sizeof statement->name, "s%d", ++it->names);

    const char *text = dialect_statement(&it->scratch, database->set->statements[number]);
    count_queued(database, pq.sendPrepare(it->server, statement->name, text, count, types));
    statement->generation = it->generation;
    return statement;
}

/* The server raises an error for text that is not UTF-8, which a visitor can put in a URL.
 * Replacing each bad byte with U+001A makes such text match nothing, as it does in SQLite. */
static const char *well_formed(struct arena *arena, const char *text, size_t size)
{
    size_t good = utf8_valid_prefix(text, size);
    char *copy = good < size ? text_slice(arena, text, size) : NULL;

    for (; good < size; good += utf8_valid_prefix(copy + good, size - good))
        copy[good] = '\x1A';
    return copy ? copy : text;
}

static struct pg_statement *enqueue(struct database *database, int number,
                                    const struct sql_value *values, int count)
{
    struct pg_connection *it = database->handle;
    uint64_t numbers[MOST_VALUES];
    const char *bytes[MOST_VALUES];
    int sizes[MOST_VALUES];
    int formats[MOST_VALUES];

    assert(count <= MOST_VALUES);
    if (it->failed)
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

    struct pg_statement *statement = prepare(database, number, values, count);
    count_queued(database, pq.sendQueryPrepared(it->server, statement->name, count, bytes, sizes,
                                                formats, BINARY));
    return statement;
}

static void run(struct database *database, int number, const struct sql_value *values, int count)
{
    const struct pg_connection *it = database->handle;

    enqueue(database, number, values, count);
    if (it->queued >= MOST_QUEUED)
        pq.clear(await(database));
}

static struct query begin(struct database *database, int number, const struct sql_value *values,
                          int count)
{
    struct pg_statement *statement = enqueue(database, number, values, count);

    drop_rows(statement);
    statement->rows = await(database);
    return (struct query){.database = database, .statement = statement};
}

struct query postgres_query_ahead(struct database *database, int statement,
                                  const struct sql_value *values, int count)
{
    struct pg_connection *it = database->handle;
    struct pg_statement *queued = enqueue(database, statement, values, count);

    drop_rows(queued);
    queued->awaited = it->unread_results;
    it->any_awaited = true;
    return (struct query){.database = database, .statement = queued, .kept = true};
}

static const PGresult *rows_of(const struct query *query)
{
    return ((const struct pg_statement *)query->statement)->rows;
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

/* Decodes a boolean or an integer of any width. sum() gives a NUMERIC, so a statement must cast
 * it. */
static int64_t number_in(const struct query *query, int column)
{
    size_t size = 0;
    const unsigned char *bytes = (const unsigned char *)peek(query, column, &size);
    uint64_t number = size && bytes[0] >= 0x80 ? UINT64_MAX : 0;

    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[i];
    return (int64_t)number;
}

/* Leaves pipeline mode for the length of the script, because that mode takes only one statement
 * at a time. */
static void run_script(struct database *database, const char *script)
{
    struct pg_connection *it = database->handle;

    if (it->queued || it->unread_batches)
        pq.clear(await(database));
    pq.exitPipelineMode(it->server);

    PGresult *result = pq.exec(it->server, script);
    pq.enterPipelineMode(it->server);
    if (is_error(result))
        raise_error(database, result);
    pq.clear(result);
}

static void rollback(struct database *database)
{
    struct pg_connection *it = database->handle;

    forget_awaited(it);
    for (struct pg_statement *each = it->statements; each; each = each->next)
        drop_rows(each);

    PGresult *result = read_results(it);
    it->generation += result && is_error(result);
    pq.clear(result);
    if (pq.transactionStatus(it->server) != PQTRANS_IDLE) {
        it->queued = pq.sendQueryParams(it->server, "ROLLBACK", 0, NULL, NULL, NULL, NULL, BINARY);
        pq.clear(read_results(it));
    }
    it->failed = false;
}

static void close_connection(struct database *database)
{
    struct pg_connection *it = database->handle;

    pq.finish(it->server);
    arena_free(&it->arena);
    arena_free(&it->scratch);
    free(it);
}

static const struct sql_driver driver = {
    close_connection, drop_rows, run_script, rollback, run, begin, next, end, number_in, peek,
};

static void ignore(void *context, const char *notice)
{
    (void)context, (void)notice;
}

/* Whether a URI's password has an unescaped @ or /. libpq would take the rest of the password
 * for a host or a database, and could then quote it in an error. */
static bool has_unescaped_password(const char *url)
{
    if (!text_is_postgres_uri(url))
        return false;

    const char *rest = strchr(url, '/') + strlen("//");
    rest += strcspn(rest, "@/");
    return *rest && rest[1 + strcspn(rest + 1, "@?")] == '@';
}

/* Checks the string before connecting, because libpq would quote a faulty one in its error,
 * password and all, and would take a bare word for the name of a database. */
static void check_url(const char *url)
{
    PQconninfoOption *options = has_unescaped_password(url) ? NULL : pq.conninfoParse(url, NULL);

    if (!options)
        fault_raise(FAULT_INPUT,
                    "that is not a connection string. Write it as "
                    "postgresql://USER:PASSWORD@HOST/DATABASE, with %%-escapes for "
                    "any punctuation in the password, or as host=HOST dbname=DATABASE");
    pq.conninfoFree(options);
}

/* The settings before `dbname` are defaults that the connection string can override. They turn
 * an unreachable server into an error within seconds, and skip a standby. */
static PGconn *open_connection(const char *url)
{
    const char *const settings[][2] = {
        {"connect_timeout", "5"},
        {"keepalives_idle", "5"},
        {"keepalives_interval", "2"},
        {"tcp_user_timeout", "15000"},
        {"target_session_attrs", "read-write"},
        {"fallback_application_name", "lamplight"},
        {"dbname", url},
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

void postgres_open(struct database *database, const char *url)
{
    libpq_load();
    check_url(url);

    struct pg_connection *it = calloc(1, sizeof *it);
    if (!it)
        fault_raise(FAULT_UNAVAILABLE, "out of memory");
    database->driver = &driver;
    database->handle = it;
    it->generation = 1;
    it->server = open_connection(url);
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

/* A server that shuts down sends an error and then closes the socket, so this reads until
 * nothing is left. */
bool postgres_is_gone(struct database *database)
{
    struct pg_connection *it = database->handle;
    struct pollfd socket = {.fd = pq.socket(it->server), .events = POLLIN};

    while (poll(&socket, 1, 0) > 0)
        if (!pq.consumeInput(it->server))
            return true;
    return pq.status(it->server) != CONNECTION_OK;
}
