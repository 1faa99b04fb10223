/* Fetches all that a turn reads from PostgreSQL in one round trip. The release and the latest turn
 * are named in the play's own row, which has not been read yet, so the server looks them up there.
 */
#include "store/site/postgres_prefetch.h"

#include "store/sql/postgres.h"

#define OWN_ROW(key)                                                                               \
    "(SELECT CAST(CAST(body AS json) ->> '" key "' AS BIGINT) FROM delta"                          \
    " WHERE play = :play AND zone = '' AND thing = '')"

static const struct statement_set set = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[PREFETCHED_DELTAS] = SELECT_DELTAS_OF_PLAY,
    .statements[PREFETCHED_RELEASE] = SELECT_RELEASE_SUMMARY " WHERE id = " OWN_ROW("release"),
    .statements[PREFETCHED_GAME] =
        SELECT_GAME " WHERE slug = (SELECT slug FROM release WHERE id = " OWN_ROW("release") ")",
    .statements[PREFETCHED_TURNS] = SELECT_TURN_AND_EARLIER(OWN_ROW("last")),
};

static void fetch(struct store *store, enum prefetched_kind kind, const struct sql_value *values,
                  int count)
{
    store->prefetched[kind] =
        postgres_query_ahead(store_statements(store, &set), (int)kind, values, count);
}

void store_prefetch_play(struct store *store, int64_t key, int turns)
{
    if (!store_on_postgres(store))
        return;
    store->prefetched_play = key;
    fetch(store, PREFETCHED_DELTAS,
          SQL_VALUES(sql_number(key), sql_number(MOST_PREFETCHED_DELTAS)));
    fetch(store, PREFETCHED_RELEASE, SQL_VALUES(sql_number(key)));
    if (!turns)
        return;
    fetch(store, PREFETCHED_GAME, SQL_VALUES(sql_number(key)));
    fetch(store, PREFETCHED_TURNS, SQL_VALUES(sql_number(key), sql_number(turns)));
}

bool prefetch_rows(const struct store *store, enum prefetched_kind kind, struct query *query)
{
    *query = store->prefetched[kind];
    return query->database != NULL;
}

void prefetch_end(struct store *store)
{
    for (struct query *query = store->prefetched; query < store->prefetched + PREFETCHED_KINDS;
         query++) {
        query->kept = false;
        if (query->database)
            query_end(query);
        *query = (struct query){0};
    }
    store->turn_batches = 0;
}
