/* Opens and closes a store, and tracks its transactions. The backend does the work. */
#include "store/site/connection.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <time.h>

#include "base/slow_work.h"
#include "store/site/plays_url_file.h"
#include "store/site/postgres_prefetch.h"

enum { SECRET, SECRET_ADD };

const struct statement_set site_statements = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,
    .statements[SECRET] = "SELECT secret FROM site",
    .statements[SECRET_ADD] = "INSERT INTO site (secret) VALUES (:secret)",
};

struct store *store_open(struct arena *arena, const char *folder)
{
    struct store *store = NEW(arena, struct store);

    *store = (struct store){.arena = arena, .backend = &sqlite_backend, .lock = -1};
    if (folder) {
        /* SQLite would take a path that begins "file:" for a URI. */
        store->folder = text_format(arena, "%s%s", *folder == '/' ? "" : "./", folder);
        store->path = text_format(arena, "%s/plays.db", store->folder);
        store->url_path = text_format(arena, "%s/" STORE_URL_FILE, store->folder);
    }
    return store;
}

const char *store_folder(const struct store *store)
{
    return store->folder;
}

bool store_on_postgres(const struct store *store)
{
    return store->backend == &postgres_backend;
}

struct database *store_statements(struct store *store, const struct statement_set *set)
{
    struct database **part = store->sets;

    while (*part && (*part)->set != set)
        part++;
    assert(part < store->sets + STORE_MOST_SETS - 1);
    if (!*part) {
        *part = NEW(store->arena, struct database);
        **part = sql_borrow(&store->database, set);
    }
    return *part;
}

/* A value that is neither is refused, so that a host who misspells it is told. */
static bool must_be_durable(void)
{
    const char *setting = getenv("LAMPLIGHT_DURABLE");

    if (text_equal(setting, "off"))
        return false;
    if (setting && *setting && !text_equal(setting, "on"))
        fault_raise(FAULT_UNAVAILABLE, "LAMPLIGHT_DURABLE must be \"on\" or \"off\"");
    return true;
}

void store_connect(struct store *store, bool create)
{
    store->durable = must_be_durable();
    if (store->folder) {
        store->postgres_url_stamp = postgres_url_stamp(store->url_path);
        store->url = postgres_url_read(store->arena, store->url_path);
    }
    store->backend = store->url ? &postgres_backend : &sqlite_backend;
    store->backend->connect(store, create);
}

bool store_has_moved(struct store *store)
{
    return store->folder && postgres_url_stamp(store->url_path) != store->postgres_url_stamp;
}

bool store_is_stale(struct store *store)
{
    return store->backend->is_stale(store);
}

static void end_transaction(struct store *store)
{
    prefetch_end(store);
    store->state = STORE_IDLE;
}

void store_begin_read(struct store *store)
{
    store->backend->begin_read(store);
    store->state = STORE_READING;
}

void store_end_read(struct store *store)
{
    store->backend->end_read(store);
    end_transaction(store);
}

void store_begin_play_write(struct store *store, int64_t play)
{
    store->backend->begin_write(store, play);
    store->state = STORE_WRITING;
}

void store_begin_write(struct store *store)
{
    store_begin_play_write(store, STORE_NO_PLAY);
}

void store_lock_plays(struct store *store)
{
    if (store->backend->lock_plays)
        store->backend->lock_plays(store);
}

void store_use_reserve(struct store *store, int64_t bytes)
{
    if (store->backend->use_reserve)
        store->backend->use_reserve(store, bytes);
}

void store_end_write(struct store *store)
{
    slow_work_lift_limit();
    store->backend->end_write(store);
    end_transaction(store);
    if (!store->syncs_deferred)
        store_sync(store);
}

void store_pause_for_writers(void)
{
    /* Longer than a waiting writer sleeps between its tries at the lock. */
    nanosleep(&(struct timespec){.tv_nsec = 1500L * 1000}, NULL);
}

void store_sync(struct store *store)
{
    if (store->backend->sync)
        store->backend->sync(store);
}

void store_defer_syncs(struct store *store)
{
    store->syncs_deferred = true;
}

void store_erase_deleted(struct store *store)
{
    if (store->backend->erase_deleted)
        store->backend->erase_deleted(store);
}

void store_rollback(struct store *store)
{
    end_transaction(store);
    store->backend->rollback(store);
}

void store_close(struct store *store)
{
    end_transaction(store);
    for (struct database **part = store->sets; *part; part++)
        sql_forget(*part);
    store->backend->close(store);
}

void store_add_secret(struct store *store)
{
    unsigned char secret[STORE_SECRET_BYTES];

    randombytes_buf(secret, sizeof secret);
    SQL_RUN(store_statements(store, &site_statements), SECRET_ADD, sql_blob(secret, sizeof secret));
}

const unsigned char *store_secret(struct store *store)
{
    if (!store->secret) {
        struct query query = sql_query(store_statements(store, &site_statements), SECRET, NULL, 0);
        size_t size = 0;
        const char *bytes = query_next(&query) ? query_bytes(&query, store->arena, 0, &size) : NULL;

        query_end(&query);
        if (size != STORE_SECRET_BYTES)
            fault_raise(FAULT_DAMAGED, STORE_NAME " has lost its secret");
        store->secret = (const unsigned char *)bytes;
    }
    return store->secret;
}
