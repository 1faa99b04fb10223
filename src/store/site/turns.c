/* Reading a play's turns. Nearly every reader walks back along them, which on PostgreSQL would cost
 * a round trip for each. So there a turn is fetched with those before it: a few at first, and more
 * as the walk goes on. */
#include "store/site/connection.h"
#include "store/site/turn_patch.h"

enum { OF_PLAY, PLACE, TURN, LINK, TURN_AND_EARLIER };

/* Each statement has its columns in these places, and leaves out what its reader does not want. */
enum { ID, STEP, PREVIOUS, PARENT, MOVED, PATCH, COMMAND, OUTCOME, ROOM, FAULT, ACCOUNT };

#define SELECT_PLACE "SELECT id, step, previous, parent, moved"
#define WORDS "command, outcome, room, fault, account"

const struct statement_set turn_statements = {
    .name = STORE_NAME,
    .if_broken = FAULT_DAMAGED,

    .statements[OF_PLAY] = "SELECT 1 FROM turn WHERE id = :id AND play = :play",
    .statements[PLACE] = SELECT_PLACE " FROM turn WHERE id = :id",
    .statements[TURN] = SELECT_PLACE ", NULL, " WORDS " FROM turn WHERE id = :id",
    .statements[LINK] = SELECT_PLACE ", patch FROM turn WHERE id = :id",
    .statements[TURN_AND_EARLIER] =
        "WITH RECURSIVE chain AS (SELECT turn.*, 1 AS place FROM turn WHERE id = :id"
        " UNION ALL SELECT turn.*, place + 1 FROM chain JOIN turn ON turn.id = chain.previous"
        " WHERE place < :most) " SELECT_PLACE ", patch, " WORDS " FROM chain",
};

static struct database *part(struct store *store)
{
    return store_statements(store, &turn_statements);
}

bool store_has_turn(struct store *store, int64_t play, int64_t turn)
{
    return query_scalar(SQL_QUERY(part(store), OF_PLAY, sql_number(turn), sql_number(play)));
}

static bool seek(struct query *query, int64_t turn)
{
    while (query_next(query))
        if (query_number(query, ID) == turn)
            return true;
    return false;
}

static bool seek_ahead(struct store *store, int64_t turn, struct query *query)
{
    static const int strides[] = {2, 32, 128};
    int done = store->readings_ahead;

    *query = store->turns_ahead;
    if (done && seek(query, turn))
        return true;
    *query =
        SQL_QUERY(part(store), TURN_AND_EARLIER, sql_number(turn),
                  sql_number(strides[done < COUNT_OF(strides) ? done : COUNT_OF(strides) - 1]));
    query->kept = true;
    store->turns_ahead = *query;
    store->readings_ahead++;
    return seek(query, turn);
}

/* Both of a turn's links lead to an earlier turn, which is what makes every walk along them end. */
static struct query find_turn(struct store *store, int statement, int64_t turn, int link)
{
    struct query query;
    bool found = false;

    if (store_on_postgres(store) && store->state != STORE_IDLE) {
        found = seek_ahead(store, turn, &query);
    } else {
        query = SQL_QUERY(part(store), statement, sql_number(turn));
        found = query_next(&query);
    }
    if (!found || query_number(&query, link) >= turn)
        fault_raise(FAULT_DAMAGED, "this play's history is damaged");
    return query;
}

struct turn_edge store_edge(struct store *store, struct arena *arena, int64_t turn)
{
    struct query query = find_turn(store, LINK, turn, PARENT);
    size_t size = 0;
    const char *patch = query_bytes(&query, arena, PATCH, &size);
    struct turn_edge link = {
        .parent = query_number(&query, PARENT),
        .kind = (enum turn_kind)query_number(&query, MOVED),
        .previous = query_number(&query, PREVIOUS),
        .patch = patch_read(arena, patch, size),
    };

    query_end(&query);
    if (link.previous >= turn)
        fault_raise(FAULT_DAMAGED, "this play's history is damaged");
    return link;
}

struct stored_turn store_turn(struct store *store, struct arena *arena, int64_t turn)
{
    struct query query = find_turn(store, TURN, turn, PREVIOUS);
    struct stored_turn stored = {
        .step = query_number(&query, STEP),
        .previous = query_number(&query, PREVIOUS),
        .command = query_text_or_null(&query, arena, COMMAND),
        .outcome = query_text(&query, arena, OUTCOME),
        .room = query_text_or_null(&query, arena, ROOM),
        .fault = query_text_or_null(&query, arena, FAULT),
        .account = query_text(&query, arena, ACCOUNT),
    };

    query_end(&query);
    return stored;
}

struct turn_position store_position(struct store *store, int64_t turn)
{
    struct query query = find_turn(store, PLACE, turn, PREVIOUS);
    struct turn_position place = {query_number(&query, STEP), query_number(&query, PREVIOUS),
                                  query_number(&query, PARENT),
                                  query_number(&query, MOVED) == TURN_MOVE};

    query_end(&query);
    return place;
}
