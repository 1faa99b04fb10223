/* The statements of the tables `withheld`, `outing` and `incident`. A row is counted into the
 * totals and out of them by the same function, so that the two always match. */
#include "store/site/analytics.h"

#include "store/site/connection.h"

enum {
    IS_WITHHELD,
    WITHHOLD,
    STOP_WITHHOLDING,
    SUMMARY,
    SUMMARY_PUT,
    SUMMARY_REMOVE,
    EVENTS,
    EVENT_ADD,
    EVENTS_REMOVE,
    NEXT_COMMAND_PUT,
};

const struct statement_set analytics_statements = {
    .name = "the database of reports",
    .if_broken = FAULT_DAMAGED,

    .statements[IS_WITHHELD] = "SELECT 1 FROM withheld WHERE play = :play",
    .statements[WITHHOLD] = "INSERT INTO withheld (play) VALUES (:play) ON CONFLICT DO NOTHING",
    .statements[STOP_WITHHOLDING] = "DELETE FROM withheld WHERE play = :play",

    .statements[SUMMARY] =
        "SELECT release, turn, coalesce(step, -1), coalesce(room, ''), coalesce(ending, ''),"
        " incidents, EXISTS (SELECT 1 FROM withheld WHERE play = :play)"
        " OR NOT EXISTS (SELECT 1 FROM delta WHERE play = :play AND zone = '' AND thing = '')"
        " FROM (SELECT 1) AS one LEFT JOIN outing ON play = :play",
    .statements[SUMMARY_PUT] =
        "INSERT INTO outing (play, release, turn, step, room, ending, incidents)"
        " VALUES (:play, :release, :turn, :step, :room, :ending, :incidents)"
        " ON CONFLICT (play) DO UPDATE SET turn = excluded.turn, step = excluded.step,"
        " room = excluded.room, ending = excluded.ending,"
        " incidents = excluded.incidents",
    .statements[SUMMARY_REMOVE] = "DELETE FROM outing WHERE play = :play",

    .statements[EVENTS] = "SELECT turn, kind, room, text, verb, noun FROM incident"
                          " WHERE play = :play AND kind <> 1",
    .statements[EVENT_ADD] =
        "INSERT INTO incident (turn, play, release, kind, room, text, verb, noun)"
        " VALUES (:turn, :play, :release, :kind, :room, :text, :verb, :noun)",
    .statements[EVENTS_REMOVE] = "DELETE FROM incident WHERE play = :play",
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

struct play_summary store_summary(struct store *store, struct arena *arena, int64_t play)
{
    struct query query = SQL_QUERY(db_of(store), SUMMARY, sql_number(play));

    query_next(&query);

    struct play_summary summary = {
        .play = play,
        .release = query_number(&query, 0),
        .turn = query_number(&query, 1),
        .step = query_number(&query, 2),
        .room = query_text(&query, arena, 3),
        .ending = query_text(&query, arena, 4),
        .event_count = query_number(&query, 5),
        .excluded = query_number(&query, 6),
    };
    query_end(&query);
    return summary;
}

/* Those that are in totals, which notes are not. */
static struct play_events counted_events(const struct total_changes *changes,
                                         const struct play_summary *summary)
{
    struct arena *arena = changes->arena;
    struct play_events events = {0};

    if (!summary->event_count)
        return events;

    struct query query = SQL_QUERY(db_of(changes->store), EVENTS, sql_number(summary->play));
    while (query_next(&query))
        PUSH(arena, &events,
             (struct play_event){
                 .turn = query_number(&query, 0),
                 .kind = (enum play_event_kind)query_number(&query, 1),
                 .room = query_text(&query, arena, 2),
                 .text = query_text(&query, arena, 3),
                 .next.verb = query_text_or_null(&query, arena, 4),
                 .next.noun = query_text_or_null(&query, arena, 5),
             });
    return events;
}

static void count_summary(struct total_changes *changes, int sign,
                          const struct play_summary *summary)
{
    struct report_group one_play = {"", "", 1, 1, 0};

    totals_count(changes, sign, TOPIC_STARTED, one_play);
    if (*summary->ending) {
        totals_count(changes, sign, TOPIC_FINISHED, one_play);
        totals_count(changes, sign, TOPIC_ENDINGS,
                     (struct report_group){"", summary->ending, 1, 1, summary->turn});
    } else {
        totals_count(changes, sign, TOPIC_STOPS,
                     (struct report_group){summary->room, "", 1, 1, summary->turn});
    }
}

/* Adds an event to the set of a play's different events. Returns whether it was new to the set. */
static bool add_to_seen(struct arena *arena, struct dict *seen, const struct play_event *event)
{
    const char *key = text_format(arena, "%d\n%s\n%s", event->kind, event->room, event->text);
    int before = seen->count;

    dict_put(arena, seen, key, NULL);
    return seen->count > before;
}

static void count_event(struct total_changes *changes, int sign, struct dict *seen,
                        const struct play_event *event)
{
    if (event->kind == PLAY_EVENT_NOTE)
        return;

    bool first = add_to_seen(changes->arena, seen, event);
    enum report_topic topic = event->kind == PLAY_EVENT_FAULT     ? TOPIC_FAULTS
                              : event->kind == PLAY_EVENT_GUESSED ? TOPIC_GUESSED_COMMANDS
                                                                  : TOPIC_FAILED_COMMANDS;
    totals_count(changes, sign, topic,
                 (struct report_group){event->room, event->text, first, 1, event->turn});
    if (event->next.verb)
        totals_count_next_command(changes, sign, event->room, event->text, event->next);
}

void store_update_summary(struct total_changes *changes, const struct summary_update *update)
{
    struct database *database = db_of(changes->store);
    const struct play_summary *after = &update->after;
    struct play_events earlier = counted_events(changes, &update->before);
    struct dict seen = {0};

    EACH (event, &earlier) {
        add_to_seen(changes->arena, &seen, event);
        if (event->turn == update->before.turn && event->kind == PLAY_EVENT_FAILED &&
            update->next.verb) {
            SQL_RUN(database, NEXT_COMMAND_PUT, sql_text(update->next.verb),
                    sql_text(update->next.noun), sql_number(event->turn));
            totals_count_next_command(changes, 1, event->room, event->text, update->next);
        }
    }
    EACH (event, &update->events) {
        SQL_RUN(database, EVENT_ADD, sql_number(event->turn), sql_number(after->play),
                sql_number(after->release), sql_number(event->kind), sql_text(event->room),
                sql_text(event->text), sql_text(event->next.verb), sql_text(event->next.noun));
        count_event(changes, 1, &seen, event);
    }
    SQL_RUN(database, SUMMARY_PUT, sql_number(after->play), sql_number(after->release),
            sql_number(after->turn), sql_number(after->step), sql_text(after->room),
            sql_text(after->ending), sql_number(after->event_count));
    if (update->before.turn)
        count_summary(changes, -1, &update->before);
    count_summary(changes, 1, after);
}

static void remove_summary(struct store *store, struct arena *arena, int64_t play)
{
    struct play_summary summary = store_summary(store, arena, play);
    struct total_changes changes = {store, arena, .release = summary.release};
    struct play_events events = counted_events(&changes, &summary);
    struct dict seen = {0};

    if (!summary.turn)
        return;
    count_summary(&changes, -1, &summary);
    EACH (event, &events)
        count_event(&changes, -1, &seen, event);
    SQL_RUN(db_of(store), SUMMARY_REMOVE, sql_number(play));
    SQL_RUN(db_of(store), EVENTS_REMOVE, sql_number(play));
    totals_write(&changes);
}

void store_withhold(struct store *store, struct arena *arena, int64_t play)
{
    SQL_RUN(db_of(store), WITHHOLD, sql_number(play));
    remove_summary(store, arena, play);
}

void store_stop_withholding(struct store *store, int64_t play)
{
    SQL_RUN(db_of(store), STOP_WITHHOLDING, sql_number(play));
}

void store_analytics_forget(struct store *store, struct arena *arena, int64_t play)
{
    store_stop_withholding(store, play);
    remove_summary(store, arena, play);
}
