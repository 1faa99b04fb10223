/* The queries behind an author's report. */
#include "store/site/analytics_queries.h"

#include "store/site/connection.h"

enum { NEXT_COMMAND = TOPIC_PLAYS + 1, RELEASES, PLAY_OF_TURN };

_Static_assert(PLAY_EVENT_FAILED == 0 && PLAY_EVENT_NOTE == 1 && PLAY_EVENT_FAULT == 2,
               "the statements spell these out");

#define IN_SCOPE                                                                                   \
    " WHERE release IN (SELECT id FROM release WHERE slug = :slug AND (id = :release OR :release " \
    "= 0))"
#define COMMONEST " ORDER BY 3 DESC, 4 DESC, 5 DESC LIMIT :most"
#define LATEST " ORDER BY turn DESC LIMIT :most"

const struct statement_set report_statements = {
    .name = "the database of reports",
    .if_broken = FAULT_DAMAGED,

    .statements[TOPIC_ENDINGS] = "SELECT '', ending, count(*), count(*), max(turn)"
                                 " FROM outing" IN_SCOPE " GROUP BY ending" COMMONEST,
    .statements[TOPIC_STOPS] = "SELECT room, '', count(*), count(*), max(turn)"
                               " FROM outing" IN_SCOPE " AND ending = '' GROUP BY room" COMMONEST,
    .statements[TOPIC_FAILED_COMMANDS] =
        "SELECT room, text, count(DISTINCT play), count(*), max(turn)"
        " FROM incident" IN_SCOPE " AND kind = 0 GROUP BY room, text" COMMONEST,
    .statements[TOPIC_FAULTS] = "SELECT '', text, count(DISTINCT play), count(*), max(turn)"
                                " FROM incident" IN_SCOPE " AND kind = 2 GROUP BY text" COMMONEST,
    .statements[TOPIC_NOTES] =
        "SELECT room, text, 1, 1, turn FROM incident" IN_SCOPE " AND kind = 1" LATEST,
    .statements[TOPIC_PLAYS] = "SELECT room, ending, 1, step, turn FROM outing" IN_SCOPE LATEST,

    .statements[NEXT_COMMAND] =
        "SELECT verb, noun FROM incident" IN_SCOPE
        " AND kind = 0 AND room = :room AND text = :text AND verb IS NOT NULL"
        " GROUP BY verb, noun ORDER BY count(*) DESC, max(turn) DESC LIMIT 1",
    .statements[RELEASES] =
        "SELECT id, hash, number, link FROM release WHERE slug = :slug ORDER BY id",
    .statements[PLAY_OF_TURN] = "SELECT play FROM turn WHERE id = :id",
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &report_statements);
}

struct report_groups store_report_groups(struct store *store, struct arena *arena,
                                         struct report_scope scope, enum report_topic topic,
                                         int most)
{
    struct query query = SQL_QUERY(db_of(store), (int)topic, sql_text(scope.slug),
                                   sql_number(scope.release), sql_number(most));
    struct report_groups groups = {0};

    while (query_next(&query))
        PUSH(arena, &groups,
             (struct report_group){query_text(&query, arena, 0), query_text(&query, arena, 1),
                                   query_number(&query, 2), query_number(&query, 3),
                                   query_number(&query, 4)});
    return groups;
}

struct next_command store_next_command(struct store *store, struct arena *arena,
                                       struct report_scope scope, const struct report_group *failed)
{
    struct query query =
        SQL_QUERY(db_of(store), NEXT_COMMAND, sql_text(scope.slug), sql_number(scope.release),
                  sql_text(failed->room), sql_text(failed->text));
    struct next_command next = {0};

    if (query_next(&query))
        next = (struct next_command){query_text(&query, arena, 0),
                                     query_text_or_null(&query, arena, 1)};
    query_end(&query);
    return next;
}

struct releases store_releases_reported(struct store *store, struct arena *arena, const char *slug)
{
    struct query query = SQL_QUERY(db_of(store), RELEASES, sql_text(slug));
    struct releases releases = {0};

    while (query_next(&query))
        PUSH(arena, &releases,
             (struct release){.id = query_number(&query, 0),
                              .hash = query_text(&query, arena, 1),
                              .number = (int)query_number(&query, 2),
                              .link = query_text_or_null(&query, arena, 3)});
    return releases;
}

bool store_play_of_turn(struct store *store, struct arena *arena, int64_t turn,
                        struct stored_play *play)
{
    int64_t key = query_scalar(SQL_QUERY(db_of(store), PLAY_OF_TURN, sql_number(turn)));

    return store_has_turn(store, key, turn) && store_play(store, arena, key, play);
}
