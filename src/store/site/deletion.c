/* Deleting a play. A long one has too many rows to remove while every other player waits, so it is
 * first put out of reach and then swept up in short writes. What is left to sweep is itself stored:
 * if a process dies half way, the next deletion finishes its work. */
#include <time.h>

#include "store/admin/maintenance.h"
#include "store/site/analytics.h"
#include "store/site/connection.h"

enum {
    REMAINS,
    REMAINS_PUT,
    REMAINS_REMOVE,
    SAVES_REMOVE,
    SHARE_REMOVE,
    PLAY_REMOVE,
    TURNS_REMOVE_SOME,
    DELTAS_REMOVE_SOME,
};

const struct statement_set deletion_statements = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[REMAINS] = "SELECT play, turn FROM remains LIMIT 1",
    .statements[REMAINS_PUT] = "INSERT INTO remains (play, turn) VALUES (:play, :turn)"
                               " ON CONFLICT (play) DO UPDATE SET turn = excluded.turn",
    .statements[REMAINS_REMOVE] = "DELETE FROM remains WHERE play = :play",
    .statements[SAVES_REMOVE] = "DELETE FROM save WHERE play = :play",
    .statements[SHARE_REMOVE] = "DELETE FROM share WHERE play = :play",
    .statements[PLAY_REMOVE] = "DELETE FROM delta WHERE play = :play AND zone = '' AND thing = ''",
    .statements[TURNS_REMOVE_SOME] =
        "WITH RECURSIVE chain (id, previous, place) AS"
        " (SELECT id, previous, 1 FROM turn WHERE play = :play AND id = :latest"
        " UNION ALL SELECT turn.id, turn.previous, place + 1 FROM chain"
        " JOIN turn ON turn.id = chain.previous WHERE play = :play AND place < :most)"
        " DELETE FROM turn WHERE id IN (SELECT id FROM chain) RETURNING previous",
    .statements[DELTAS_REMOVE_SOME] =
        "DELETE FROM delta WHERE play = :play AND (zone, thing) IN"
        " (SELECT zone, thing FROM delta WHERE play = :play LIMIT :most) RETURNING 1",
};

static struct database *part(struct store *store)
{
    return store_statements(store, &deletion_statements);
}

bool store_delete_play_if(struct store *store, struct arena *arena, int64_t key,
                          store_delete_test *should_go, void *context)
{
    struct database *database = part(store);
    struct stored_play play;

    /* It is read again under the lock, because it may have gained a turn since it was found. */
    store_begin_write(store);
    store_lock_plays(store);
    bool goes = store_play(store, arena, key, &play) && (!should_go || should_go(context, &play));
    if (goes) {
        SQL_RUN(database, PLAY_REMOVE, sql_number(key));
        SQL_RUN(database, SAVES_REMOVE, sql_number(key));
        SQL_RUN(database, SHARE_REMOVE, sql_number(key));
        SQL_RUN(database, REMAINS_PUT, sql_number(key), sql_number(play.last));
        store_analytics_forget(store, key);
    }
    store_end_write(store);
    return goes;
}

void store_delete_play(struct store *store, struct arena *arena, int64_t key)
{
    store_delete_play_if(store, arena, key, NULL, NULL);
}

struct remains {
    int64_t play, turn;
};

static bool find_remains(struct database *database, struct remains *remains)
{
    struct query query = sql_query(database, REMAINS, NULL, 0);
    bool found = query_next(&query);

    if (found)
        *remains = (struct remains){query_number(&query, 0), query_number(&query, 1)};
    query_end(&query);
    return found;
}

/* Returns the turn before those that it removed, or 0. */
static int64_t remove_turns(struct database *database, struct remains remains)
{
    struct query query = SQL_QUERY(database, TURNS_REMOVE_SOME, sql_number(remains.play),
                                   sql_number(remains.turn), sql_number(STORE_SWEEP_ROWS));
    int64_t earliest = remains.turn;

    while (query_next(&query))
        if (query_number(&query, 0) < earliest)
            earliest = query_number(&query, 0);
    return earliest < remains.turn ? earliest : 0;
}

/* Turns go latest first, so the stored id is always of a row that is there, and so is never one
 * that SQLite has since given to another play. */
static void sweep_some(struct database *database, struct remains remains)
{
    struct sql_value play = sql_number(remains.play);

    if (remains.turn)
        SQL_RUN(database, REMAINS_PUT, play, sql_number(remove_turns(database, remains)));
    else if (!query_scalar(
                 SQL_QUERY(database, DELTAS_REMOVE_SOME, play, sql_number(STORE_SWEEP_ROWS))))
        SQL_RUN(database, REMAINS_REMOVE, play);
}

void store_sweep(struct store *store)
{
    /* Longer than a waiting writer sleeps between its tries at the lock. */
    static const struct timespec pause = {.tv_nsec = 1500L * 1000};
    struct remains remains;

    while (find_remains(part(store), &remains)) {
        nanosleep(&pause, NULL);
        store_begin_write(store);
        if (find_remains(part(store), &remains))
            sweep_some(part(store), remains);
        store_analytics_rewind(store);
        store_end_write(store);
    }
}
