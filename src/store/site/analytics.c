/* The statements that keep the analytics tables up to date. */
#include "store/site/analytics.h"

#include "store/site/connection.h"
#include "store/site/turn_compression.h"

enum {
    IS_WITHHELD,
    WITHHOLD,
    STOP_WITHHOLDING,
    CURSOR,
    LATEST,
    ADVANCE,
    TURNS_BETWEEN,
    SUMMARY,
    SUMMARY_PUT,
    SUMMARY_REMOVE,
    EVENT_ADD,
    EVENTS_REMOVE,
    IS_FAILED_COMMAND,
    NEXT_COMMAND_PUT,
};

const struct statement_set analytics_statements = {
    .name = "the database of reports",
    .if_broken = FAULT_DAMAGED,

    .statements[IS_WITHHELD] = "SELECT 1 FROM withheld WHERE play = :play",
    .statements[WITHHOLD] = "INSERT INTO withheld (play) VALUES (:play) ON CONFLICT DO NOTHING",
    .statements[STOP_WITHHOLDING] = "DELETE FROM withheld WHERE play = :play",

    .statements[CURSOR] = "SELECT turn FROM digest",
    .statements[LATEST] = "SELECT max(id) FROM turn",
    .statements[ADVANCE] = "UPDATE digest SET turn = :turn",
    .statements[TURNS_BETWEEN] =
        "SELECT id, play, step, previous, command, room, fault, outcome, account, compressed"
        " FROM turn WHERE id > :after AND id <= :until ORDER BY id LIMIT :most",

    .statements[SUMMARY] = "SELECT release, turn, step, room, ending, incidents FROM outing "
                           "WHERE play = :play",
    .statements[SUMMARY_PUT] =
        "INSERT INTO outing (play, release, turn, step, room, ending, incidents)"
        " VALUES (:play, :release, :turn, :step, :room, :ending, :incidents)"
        " ON CONFLICT (play) DO UPDATE SET turn = excluded.turn, step = excluded.step,"
        " room = excluded.room, ending = excluded.ending,"
        " incidents = excluded.incidents",
    .statements[SUMMARY_REMOVE] = "DELETE FROM outing WHERE play = :play",

    .statements[EVENT_ADD] = "INSERT INTO incident (turn, play, release, kind, room, text)"
                             " VALUES (:turn, :play, :release, :kind, :room, :text)",
    .statements[EVENTS_REMOVE] = "DELETE FROM incident WHERE play = :play",
    .statements[IS_FAILED_COMMAND] = "SELECT 1 FROM incident WHERE turn = :turn AND kind = :kind",
    .statements[NEXT_COMMAND_PUT] =
        "UPDATE incident SET verb = :verb, noun = :noun WHERE turn = :turn",
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &analytics_statements);
}

bool store_is_withheld(struct store *store, int64_t play)
{
    return query_scalar(SQL_QUERY(db_of(store), IS_WITHHELD, sql_number(play)));
}

static void remove_summary(struct store *store, int64_t play)
{
    SQL_RUN(db_of(store), SUMMARY_REMOVE, sql_number(play));
    SQL_RUN(db_of(store), EVENTS_REMOVE, sql_number(play));
}

void store_withhold(struct store *store, int64_t play)
{
    SQL_RUN(db_of(store), WITHHOLD, sql_number(play));
    remove_summary(store, play);
}

void store_stop_withholding(struct store *store, int64_t play)
{
    SQL_RUN(db_of(store), STOP_WITHHOLDING, sql_number(play));
}

void store_analytics_forget(struct store *store, int64_t play)
{
    store_stop_withholding(store, play);
    remove_summary(store, play);
}

void store_analytics_rewind(struct store *store)
{
    int64_t latest = store_latest_turn(store);

    if (store_analytics_cursor(store) > latest)
        store_analytics_advance(store, latest);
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

struct logged_turns store_turns_between(struct store *store, struct arena *arena, int64_t after,
                                        int64_t until, int most)
{
    struct query query = SQL_QUERY(db_of(store), TURNS_BETWEEN, sql_number(after),
                                   sql_number(until), sql_number(most));
    struct logged_turns turns = {0};

    while (query_next(&query))
        PUSH(arena, &turns,
             (struct logged_turn){
                 .id = query_number(&query, 0),
                 .play = query_number(&query, 1),
                 .turn.step = query_number(&query, 2),
                 .turn.previous = query_number(&query, 3),
                 .turn.command = query_text_or_null(&query, arena, 4),
                 .turn.room = query_text_or_null(&query, arena, 5),
                 .turn.fault = query_text_or_null(&query, arena, 6),
                 .turn.outcome = query_text(&query, arena, 7),
                 .turn.account = turn_read_account(&query, arena, 8),
             });
    return turns;
}

bool store_summary(struct store *store, struct arena *arena, int64_t play,
                   struct play_summary *summary)
{
    struct query query = SQL_QUERY(db_of(store), SUMMARY, sql_number(play));
    bool found = query_next(&query);

    if (found)
        *summary = (struct play_summary){
            .play = play,
            .release = query_number(&query, 0),
            .turn = query_number(&query, 1),
            .step = query_number(&query, 2),
            .room = query_text(&query, arena, 3),
            .ending = query_text(&query, arena, 4),
            .event_count = query_number(&query, 5),
        };
    query_end(&query);
    return found;
}

void store_put_summary(struct store *store, const struct play_summary *summary)
{
    SQL_RUN(db_of(store), SUMMARY_PUT, sql_number(summary->play), sql_number(summary->release),
            sql_number(summary->turn), sql_number(summary->step), sql_text(summary->room),
            sql_text(summary->ending), sql_number(summary->event_count));
}

void store_add_event(struct store *store, const struct play_summary *summary,
                     enum play_event_kind kind, const char *text)
{
    SQL_RUN(db_of(store), EVENT_ADD, sql_number(summary->turn), sql_number(summary->play),
            sql_number(summary->release), sql_number(kind), sql_text(summary->room),
            sql_text(text));
}

bool store_is_failed_command(struct store *store, int64_t turn)
{
    return query_scalar(SQL_QUERY(db_of(store), IS_FAILED_COMMAND, sql_number(turn),
                                  sql_number(PLAY_EVENT_FAILED)));
}

void store_put_next_command(struct store *store, int64_t turn, const char *verb, const char *noun)
{
    SQL_RUN(db_of(store), NEXT_COMMAND_PUT, sql_text(verb), sql_text(noun), sql_number(turn));
}
