/* The queries behind an author's report. */
#include "store/site/analytics_queries.h"

#include "store/site/connection.h"

enum { NOTES, PLAYS, TOTALS, NEXT_COMMAND, RELEASES, PLAY_OF_TURN };

_Static_assert(PLAY_EVENT_FAILED == 0 && PLAY_EVENT_NOTE == 1 && PLAY_EVENT_FAULT == 2 &&
                   PLAY_EVENT_GUESSED == 3,
               "the statements spell these out");

#define SINCE " turn >= :earliest ORDER BY turn DESC LIMIT :most"

const struct statement_set report_statements = {
    .name = "the database of reports",
    .if_broken = FAULT_DAMAGED,

    .statements[NOTES] = "SELECT room, text, 1, 1, turn FROM incident"
                         " WHERE release = :release AND kind = 1 AND" SINCE,
    .statements[PLAYS] =
        "SELECT room, ending, 1, step, turn FROM outing WHERE release = :release AND" SINCE,
    .statements[TOTALS] = "SELECT room, text, plays, times, turn FROM report_total"
                          " WHERE slug = :slug AND release = :release AND topic = :topic"
                          " AND times > 0 ORDER BY plays DESC, times DESC, turn DESC LIMIT :most",
    .statements[NEXT_COMMAND] = "SELECT verb, nullif(noun, ''), times FROM report_next_command"
                                " WHERE slug = :slug AND room = :room AND text = :text"
                                " AND times > 0 ORDER BY times DESC, verb DESC, noun DESC"
                                " LIMIT :most",
    .statements[RELEASES] = "SELECT id, hash, number, link FROM release"
                            " WHERE slug = :slug AND (id = :release OR :release = 0) ORDER BY id",
    .statements[PLAY_OF_TURN] = "SELECT play FROM turn WHERE id = :id",
};

static struct database *db_of(struct store *store)
{
    return store_statements(store, &report_statements);
}

static struct report_group read_group(const struct query *query, struct arena *arena)
{
    return (struct report_group){query_text(query, arena, 0), query_text(query, arena, 1),
                                 query_number(query, 2), query_number(query, 3),
                                 query_number(query, 4)};
}

struct report_groups store_report_totals(struct store *store, struct arena *arena,
                                         struct report_scope scope, enum report_topic topic,
                                         int most)
{
    struct query query = SQL_QUERY(db_of(store), TOTALS, sql_text(scope.slug),
                                   sql_number(scope.release), sql_number(topic), sql_number(most));
    struct report_groups groups = {0};

    while (query_next(&query))
        PUSH(arena, &groups, read_group(&query, arena));
    return groups;
}

/* Keeps the `most` latest groups, in order. */
static void merge_group(struct report_groups *groups, struct report_group group, int most)
{
    if (groups->count < most)
        groups->count++;
    else if (group.turn < groups->items[most - 1].turn)
        return;

    int place = groups->count - 1;
    for (; place && groups->items[place - 1].turn < group.turn; place--)
        groups->items[place] = groups->items[place - 1];
    groups->items[place] = group;
}

/* The indexes are by release. The newest is read first, which leaves little to read in the rest. */
struct report_groups store_report_latest(struct store *store, struct arena *arena,
                                         struct report_scope scope, enum report_list list, int most)
{
    struct releases releases = store_releases_reported(store, arena, scope);
    struct report_groups groups = {.items = NEW_ARRAY(arena, struct report_group, most)};

    for (int i = releases.count - 1; i >= 0; i--) {
        int64_t earliest = groups.count == most ? groups.items[most - 1].turn : 0;
        struct query query =
            SQL_QUERY(db_of(store), list == LIST_NOTES ? NOTES : PLAYS,
                      sql_number(releases.items[i].id), sql_number(earliest), sql_number(most));
        while (query_next(&query))
            merge_group(&groups, read_group(&query, arena), most);
    }
    return groups;
}

struct next_commands store_next_commands(struct store *store, struct arena *arena, const char *slug,
                                         const struct report_group *failed, int most)
{
    struct query query =
        SQL_QUERY(db_of(store), NEXT_COMMAND, sql_text(slug), sql_text(failed->room),
                  sql_text(failed->text), sql_number(most));
    struct next_commands commands = {0};

    while (query_next(&query))
        PUSH(arena, &commands,
             (struct counted_command){
                 {query_text(&query, arena, 0), query_text_or_null(&query, arena, 1)},
                 query_number(&query, 2)});
    return commands;
}

struct releases store_releases_reported(struct store *store, struct arena *arena,
                                        struct report_scope scope)
{
    struct query query =
        SQL_QUERY(db_of(store), RELEASES, sql_text(scope.slug), sql_number(scope.release));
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
