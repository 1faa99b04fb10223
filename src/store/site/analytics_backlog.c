/* The statements of the tables `digest` and `report_backlog`. */
#include "store/site/analytics_backlog.h"

#include "store/site/connection.h"

enum { CURSOR, LATEST, ADVANCE, TURNS_BETWEEN, RUN_ADD, RUN_REMOVE, RUN_FORGET, RUNS, RUNS_TURNS };

const struct statement_set backlog_statements = {
    .name = "the database of reports",
    .if_broken = FAULT_DAMAGED,

    .statements[CURSOR] = "SELECT turn FROM digest",
    .statements[LATEST] = "SELECT max(id) FROM turn",
    .statements[ADVANCE] = "UPDATE digest SET turn = :turn",
    .statements[TURNS_BETWEEN] = "SELECT id, play, 0, 1 FROM turn WHERE id > :after AND id <= "
                                 ":until ORDER BY id LIMIT :most",

    .statements[RUN_ADD] = "INSERT INTO report_backlog (turn, play, release, turns)"
                           " SELECT id, play, :release, :turns FROM turn"
                           " WHERE id = :turn AND play = :play ON CONFLICT DO NOTHING",
    .statements[RUN_REMOVE] = "DELETE FROM report_backlog WHERE turn = :turn AND play = :play",
    .statements[RUN_FORGET] = "DELETE FROM report_backlog WHERE turn = :turn",
    .statements[RUNS] = "SELECT turn, play, release, turns FROM report_backlog"
                        " WHERE release = :release ORDER BY turn / 65536, play, turn LIMIT :most",
    .statements[RUNS_TURNS] =
        "SELECT CAST(sum(turns) AS BIGINT) FROM report_backlog WHERE release = :release",
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &backlog_statements);
}

int64_t store_analytics_cursor(struct store *store)
{
    return sql_scalar(db_of(store), CURSOR);
}

int64_t store_latest_turn(struct store *store)
{
    return sql_scalar(db_of(store), LATEST);
}

int64_t store_settled_turn(struct store *store)
{
    if (!store_on_postgres(store))
        return store_latest_turn(store);
    store_begin_write(store);
    store_lock_plays(store);

    int64_t latest = store_latest_turn(store);
    store_end_write(store);
    return latest;
}

void store_analytics_advance(struct store *store, int64_t turn)
{
    SQL_RUN(db_of(store), ADVANCE, sql_number(turn));
}

void store_backlog_forget(struct store *store, int64_t turn)
{
    SQL_RUN(db_of(store), RUN_FORGET, sql_number(turn));
}

void store_analytics_rewind(struct store *store)
{
    int64_t latest = store_latest_turn(store);

    if (store_analytics_cursor(store) > latest)
        store_analytics_advance(store, latest);
}

static struct turn_runs read_runs(struct arena *arena, struct query query)
{
    struct turn_runs runs = {0};

    while (query_next(&query))
        PUSH(arena, &runs,
             (struct turn_run){query_number(&query, 0), query_number(&query, 1),
                               query_number(&query, 2), query_number(&query, 3)});
    return runs;
}

struct turn_runs store_turns_between(struct store *store, struct arena *arena, int64_t after,
                                     int64_t until, int most)
{
    return read_runs(arena, SQL_QUERY(db_of(store), TURNS_BETWEEN, sql_number(after),
                                      sql_number(until), sql_number(most)));
}

void store_backlog_add(struct store *store, const struct turn_run *run)
{
    SQL_RUN(db_of(store), RUN_ADD, sql_number(run->release), sql_number(run->turns),
            sql_number(run->turn), sql_number(run->play));
}

void store_backlog_remove(struct store *store, const struct turn_run *run)
{
    SQL_RUN(db_of(store), RUN_REMOVE, sql_number(run->turn), sql_number(run->play));
}

struct turn_runs store_backlog_of(struct store *store, struct arena *arena, int64_t release,
                                  int most)
{
    return read_runs(arena, SQL_QUERY(db_of(store), RUNS, sql_number(release), sql_number(most)));
}

int64_t store_backlog_turns(struct store *store, int64_t release)
{
    return query_scalar(SQL_QUERY(db_of(store), RUNS_TURNS, sql_number(release)));
}
